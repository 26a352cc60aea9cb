import type { Located } from '../../harness/compare/difference.ts';
import { asText, canonical } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { allMembers, memberOf } from '../../harness/core/outline.ts';
import { holds, savedEventsOf } from '../../harness/known/events.ts';
import { isInnerOutputKey, isOutputKey, requestsIn, saidIn, sameData } from '../../harness/known/evidence.ts';
import type { Edit } from '../../harness/known/recogniser.ts';
import { agreedSteps, leadsTo, type Recogniser, set } from '../../harness/known/recogniser.ts';
import { differsOnlyAt, sharedTemplate } from '../../harness/known/templates.ts';
import { isUnsaved } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { parsePythonLiteral } from '../../harness/trace/requests/python-literal.ts';
import type { Step, StepKind } from '../../harness/trace/trace.ts';

const textOf = (event: Step[], ...kinds: StepKind[]): string =>
  event.flatMap(({ kind, value }) => (kinds.includes(kind) ? [value] : [])).join('');

export const recogniser: Recogniser = {
  edits: (view) => [...inSessions(view), ...readWithoutSession(view)],
};

const inSessions = (view: View): Edit[] =>
  view.turns.flatMap((turn) => {
    const { js } = turn;
    const agreed = agreedSteps(turn);
    const saved = savedEventsOf(js)
      .filter((event) => holds(event, 'thought'))
      .flatMap((event) =>
        event
          .filter((step) => step.kind === 'state' && !agreed.has(step) && isOutputKey(view, step))
          .filter(({ value }) => value === textOf(event, 'thought', 'text'))
          .map((write) => ({ write, text: textOf(event, 'text') })),
      );
    // An agent tool saves no events, and text that was joined does not show where this answer begins.
    const byRequests = turn.pairs
      .map((pair) => pair.js)
      .filter((write) => write.kind === 'state' && !agreed.has(write) && !saved.some((each) => each.write === write))
      .filter((write) => isInnerOutputKey(view, write.name) || isOutputKey(view, write))
      .flatMap((write) => {
        const request = requestsIn(view.traces.js, turn.index).find(
          (each) => saidIn(each, 'thought') !== '' && saidIn(each, 'thought', 'text') === write.value,
        );
        return request ? [{ write, text: saidIn(request, 'text') }] : [];
      });
    return [...saved, ...byRequests].flatMap(({ write, text }) => [
      set(write, { value: (isTyped(view, write) ? tryParseJson(text) : undefined) ?? text }),
      readLater(view, write, text),
    ]);
  });

/** Where no session holds it, the write is known from the answer, and shows only where it is read. */
const readWithoutSession = (view: View): Edit[] =>
  view.traces.js.requests
    .filter(({ agent }) => isUnsaved(view, agent))
    .flatMap((request) => {
      const name = memberOf(view.traces.js.outline, request.agent)?.outputKey;
      const write = { name: name ?? '', value: saidIn(request, 'thought', 'text'), position: request.position };
      return name && saidIn(request, 'thought') !== '' ? [readLater(view, write, saidIn(request, 'text'))] : [];
    });

/** A template or a tool may then read the thought with the text. All around them must be the same. */
function readLater(
  view: View,
  { name, value, position }: Pick<Step, 'name' | 'value' | 'position'>,
  text: string,
): Edit {
  const inJson = (words: string) => JSON.stringify(words).slice(1, -1);
  const whole = inJson(asText(value));
  // adk-python has parsed a structured answer, and writes it into a template in its own way.
  const isInTemplate = ({ reference, candidate, about: { requests, pointer } }: Located) =>
    pointer === '/instruction/text' &&
    differsOnlyAt(
      name,
      sharedTemplate(view, requests?.candidate?.agent) ?? '',
      { py: asText(reference), js: asText(candidate) },
      (ours, theirs) => theirs === value && sameData(parsePythonLiteral(ours), text),
    );
  const readsIt = ({ turn = -1, reference, candidate }: Located) =>
    turn >= position.turn &&
    (canonical(candidate).replaceAll(whole, () => inJson(text)) === canonical(reference) ||
      (candidate === value && sameData(reference ?? '', text)));
  return leadsTo({ affects: 'value', explains: [readsIt, isInTemplate] });
}

/** With a thought ahead of it, a structured answer cannot be parsed, and is stored as text. */
const isTyped = ({ traces }: View, { name }: Step): boolean =>
  allMembers(traces.js.outline).some(([, { outputKey, hasOutputSchema }]) => outputKey === name && hasOutputSchema);
