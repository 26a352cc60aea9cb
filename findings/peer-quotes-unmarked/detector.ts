import { asList, asObject, type Json, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { withoutFences } from '../../harness/trace/requests/fences.ts';
import { PREAMBLE } from '../../harness/trace/requests/history.ts';
import { parsePythonLiteral } from '../../harness/trace/requests/python-literal.ts';

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps
      .filter(({ py }) => py.kind === 'peer-request')
      .flatMap(({ py, js }) => {
        const [ours, theirs] = [asList(asObject(py.value).parts), asList(asObject(js.value).parts)];
        const parts = ours.map((part, index) => respelt(part, theirs[index]) ?? part);
        return parts.some((part, index) => part !== ours[index])
          ? [set(py, { value: { ...asObject(py.value), parts } })]
          : [];
      }),
};

const TOOL_QUOTE = /^(\[[^\]]*\] (?:called tool \S+ with parameters|\S+ tool returned result)): (.*)$/s;

/** Returns adk-js's part if it says the same. adk-python puts a tool's name in backticks, and its data in Python's notation. */
function respelt(ours: Json, theirs: Json | undefined): Json | undefined {
  if (typeof ours !== 'string' || typeof theirs !== 'string') return undefined;
  const unmarked = PREAMBLE.test(ours) ? 'For context:' : withoutFences(ours.replace(':\n<<<BEGIN_', ': <<<BEGIN_'));
  const [, ourLead, literal = ''] = TOOL_QUOTE.exec(unmarked) ?? [];
  const [, theirLead, json = ''] = TOOL_QUOTE.exec(theirs) ?? [];
  const data = tryParseJson(json);
  const isSameQuote =
    data !== undefined && ourLead?.replaceAll('`', '') === theirLead && sameJson(parsePythonLiteral(literal), data);
  return unmarked === theirs || isSameQuote ? theirs : undefined;
}
