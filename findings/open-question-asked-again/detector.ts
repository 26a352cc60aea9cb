import type { Located } from '../../harness/compare/difference.ts';
import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, pendingBefore } from '../../harness/known/evidence.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

const question = ({ name, node, value }: Step) => [
  name,
  withoutRunNumbers(node),
  { ...asObject(value), interruptId: '' },
];

export const cause: Cause = {
  occurrences: ({ turns, steps, traces }) =>
    turns
      .filter((turn) => answersIn(turn).length > 0)
      .flatMap(({ index, only }) => {
        const open = pendingBefore(traces.py, index + 1).filter(({ position }) => position.turn < index);
        return only.js
          .filter((js) => js.name === INPUT_CALL && open.some((py) => sameJson(question(py), question(js))))
          .map((again): Occurrence => {
            // A question that keeps its id is labelled as an extra one wherever it shows.
            const relabelled = steps.filter(({ js }) => js.call === again.call).flatMap(({ py, js }) => [py, js]);
            const isLabel = ({ path, about }: Located) =>
              /\/(?:interruptId|@call)$/.test(path) && relabelled.some((step) => step === about.steps?.reference);
            return { affects: 'value', explains: [again, isLabel] };
          });
      }),
};
