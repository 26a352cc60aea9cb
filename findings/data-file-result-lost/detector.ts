import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { eventWith, savedSteps } from '../../harness/known/evidence.ts';
import type { TurnView } from '../../harness/known/view.ts';
import type { Fact, Step } from '../../harness/trace/trace.ts';

const announces = ({ value }: Fact): boolean => asText(value).startsWith('Processing input file: `');

// adk-python quotes the names of saved files, and adk-js spaces them.
const plain = (output: string): string => output.replaceAll('`', '').replaceAll(', ', ',');

export const cause: Cause = {
  occurrences({ turns, requests }): Occurrence[] {
    const steps = turns.flatMap(explorationIn);
    if (steps.length === 0) return [];
    const items = requests.flatMap(({ pairs, only }) => [
      ...only.js.filter(({ name, value }) => name === 'inlineData' && asObject(value).mimeType === 'text/csv'),
      ...pairs
        .filter(({ py, js }) => (announces(py) && announces(js)) || js.value === '```tool_output\nundefined\n```')
        .map(({ js }) => js),
    ]);
    return [{ affects: 'value', explains: [...steps, ...items] }];
  },
};

/** adk-js's steps for the framework's own code and its result, where the executors printed the same. */
function explorationIn({ pairs, js: turn }: TurnView): Step[] {
  const code = pairs.filter(({ py, js }) => announces(py) && announces(js)).flatMap(({ js }) => eventWith(turn, js));
  const followsCode = ({ event, branch }: Step) =>
    code.some((each) => each === savedSteps(turn).findLast((step) => step.branch === branch && step.event < event));
  const results = pairs
    .filter(({ js }) => js.name === 'codeExecutionResult' && followsCode(js))
    .flatMap(({ py, js }) => {
      const output = plain(asText(asObject(py.value).output));
      const text = eventWith(turn, js).find(({ value }) => output !== '' && plain(asText(value)).startsWith(output));
      return text ? [js, text] : [];
    });
  return [...code.filter(({ kind }) => kind === 'text' || kind === 'media'), ...results];
}
