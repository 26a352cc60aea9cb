import { FRAMEWORK_CALLS, INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, isNode, pendingBefore, requestsIn } from '../../harness/known/evidence.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

const question = ({ name, node, value }: Step) => [
  name,
  withoutRunNumbers(node),
  { ...asObject(value), interruptId: '' },
];

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns
      .filter((turn) => answersIn(turn).length > 0)
      .flatMap(({ index, only }): Occurrence[] => {
        const open = pendingBefore(traces.py, index + 1).filter(({ position }) => position.turn < index);
        const isOpen = (js: Step) => open.some((py) => sameJson(question(py), question(js)));
        // An agent node that waits for a decision or a credential asks the model anew.
        const asked = onlyRequests.js.filter(
          ({ turn, agent = '' }) =>
            turn === index &&
            open.some(({ author, name }) => author === agent && FRAMEWORK_CALLS.has(name)) &&
            traces.js.outline &&
            isNode(traces.js.outline, agent) &&
            !requestsIn(traces.py, index).some((each) => each.agent === agent),
        );
        return [
          { affects: 'value', explains: only.js.filter((js) => js.name === INPUT_CALL && isOpen(js)) },
          { affects: 'branch', explains: asked },
        ];
      }),
};
