import { asObject, asText } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { partedInside, STOPPED_WAITING } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';
import type { Fact } from '../../harness/trace/trace.ts';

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
    return results
      .filter(({ py }) => isResult(py) && STOPPED_WAITING.test(asText(asObject(py.value).result)))
      .filter(({ js }) => mayPause || asObject(js?.value).result === '')
      .flatMap(({ py, js, turn }): Occurrence[] => [
        { affects: 'value', explains: js ? [py] : [] },
        ...(turn === undefined ? [] : [partedInside(view, py.name, turn)]),
      ]);
  },
};

const isResult = ({ kind }: Fact): boolean => kind === 'result';
