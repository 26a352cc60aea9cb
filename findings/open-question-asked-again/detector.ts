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
  occurrences: ({ turns, traces }) =>
    turns
      .filter((turn) => answersIn(turn).length > 0)
      .map(({ index, only }): Occurrence => {
        const open = pendingBefore(traces.py, index + 1).filter(({ position }) => position.turn < index);
        const isOpen = (js: Step) => open.some((py) => sameJson(question(py), question(js)));
        return { affects: 'value', explains: only.js.filter((js) => js.name === INPUT_CALL && isOpen(js)) };
      }),
};
