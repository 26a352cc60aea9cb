import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap((turn) =>
      answersIn(turn)
        .filter(({ js }) => FRAMEWORK_CALLS.has(js.name))
        .map(({ js: answer }): Occurrence => {
          const asInput = turn.only.js.filter(
            ({ author, call, event, value }) =>
              author === 'user' && event > 0 && call === answer.call && sameJson(value, answer.value),
          );
          return { affects: 'branch', explains: asInput, altersInput: true, spansBranches: true };
        }),
    ),
};
