import { sameJson } from '../../harness/core/json.ts';
import { isOnOrAbove } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) => {
      const branches = answersIn(turn).flatMap(({ js }) => {
        const question = callOf(traces.js, js);
        return question?.node ? [question.branch] : [];
      });
      return turn.pairs
        .filter(({ py, js }) => py.author !== 'user' && py.branch !== js.branch && sameJson(py.value, js.value))
        .filter(({ py, js }) => branches.includes(py.branch) && isOnOrAbove(js.branch, py.branch))
        .map(({ py, js }): Occurrence => ({ affects: 'value', explains: [py, js] }));
    }),
};
