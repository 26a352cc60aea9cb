import type { Located } from '../../harness/compare/difference.ts';
import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { sameJson, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, sameData, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded, requests }) =>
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
          const earlier = asRecorded.js.turns
            .slice(0, turn.index)
            .flatMap(savedSteps)
            .filter(({ author, kind }) => author === 'user' && kind === 'text');
          const isMessage = (value: Json, isInput: boolean) =>
            earlier.some((step) => step.event > 0 === isInput && sameData(step.value, value));
          const lastInputs = requests
            .filter(({ js }) => js.turn === turn.index)
            .flatMap(({ pairs }) => pairs.slice(0, 1))
            .filter(
              ({ py, js }) => !sameData(py.value, js.value) && isMessage(py.value, false) && isMessage(js.value, true),
            );
          return [
            { affects: 'branch', explains: asInput, altersInput: true, spansBranches: true },
            { affects: 'value', explains: [isInOutput, ...lastInputs.map(({ js }) => js)] },
          ];
        }),
    ),
};
