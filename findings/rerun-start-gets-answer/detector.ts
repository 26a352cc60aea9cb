import type { Located } from '../../harness/compare/difference.ts';
import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import { sameJson, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded }) =>
    turns.flatMap((turn) =>
      answersIn(turn)
        .filter(({ js }) => FRAMEWORK_CALLS.has(js.name))
        .flatMap(({ js: answer }): Occurrence[] => {
          // A recogniser may have edited the answer that both sides have.
          const given = asRecorded.js.turns[turn.index]?.steps.find(({ call }) => call === answer.call)?.value;
          const asInput = turn.only.js.filter(
            ({ author, call, event, value }) =>
              author === 'user' && event > 0 && call === answer.call && sameJson(value, given),
          );
          const isInOutput = ({ kind, turn: index, candidate }: Located) =>
            kind === 'output value' &&
            index === turn.index &&
            valueAt(candidate, ['parts', 0, 'functionResponse', 'name']) === answer.name;
          return [
            { affects: 'branch', explains: asInput, altersInput: true, spansBranches: true },
            { affects: 'value', explains: [isInOutput] },
          ];
        }),
    ),
};
