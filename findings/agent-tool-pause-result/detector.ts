import { asObject, asText } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { partedInside, STOPPED_WAITING } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, isSkip, loneInEvent } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import type { Fact, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => {
    const { steps, turns, requests, traces } = view;
    const results = [
      ...steps.map((pair) => ({ ...pair, turn: pair.py.position.turn })),
      // adk-js loses the results beside a request to confirm.
      ...turns.flatMap(({ only, index }) => only.py.map((py) => ({ py, js: undefined, turn: index }))),
      // The result of a tool inside another shows only in the request that follows it.
      ...requests.flatMap(({ py: { turn, history }, pairs }) =>
        pairs.map((pair) => ({
          ...pair,
          turn: history.slice(history.indexOf(pair.py)).every(isResult) ? turn : undefined,
        })),
      ),
    ];
    const mayPause = traces.js.requests.flatMap(answerOf).some(({ kind, name }) => {
      const tool = kind === 'call' ? toolOf(traces.js.outline, name) : undefined;
      return tool?.longRunning || tool?.gated || tool?.takesContext || tool?.kind === 'node';
    });
    return [
      ...quotesOfLost(view),
      ...results
        .filter(({ py }) => isStopped(py))
        .filter(({ js }) => mayPause || asObject(js?.value).result === '')
        .flatMap(({ py, js, turn }): Occurrence[] => [
          { affects: 'value', explains: js ? [py] : [] },
          { affects: 'branch', explains: js ? skipsBeside(view, js) : [], altersInput: true },
          ...(turn === undefined ? [] : [partedInside(view, py.name, turn)]),
        ]),
    ];
  },
};

const isResult = ({ kind }: Fact): boolean => kind === 'result';
const isStopped = (fact: Fact): boolean => isResult(fact) && STOPPED_WAITING.test(asText(asObject(fact.value).result));

/** adk-python wants the model to read its error, and so overrules another tool of that reply which skips summarisation. */
const skipsBeside = ({ turns }: View, result: Fact): Step[] =>
  turns.flatMap(({ js, only }) => {
    const own = js.steps.find((step) => step === result);
    return own ? loneInEvent(only.js, own).filter(isSkip) : [];
  });

/** A history spells the ids in that error otherwise, so its quote is not known for a copy of the result that adk-js has lost. */
function quotesOfLost({ turns, requests }: View): Occurrence[] {
  const lost = turns.flatMap(({ only }) => only.py.filter(isStopped)).map(({ name }) => name);
  const quotes = requests.flatMap(({ only }) => only.py.filter((item) => isStopped(item) && lost.includes(item.name)));
  return [{ affects: 'value', explains: quotes }];
}
