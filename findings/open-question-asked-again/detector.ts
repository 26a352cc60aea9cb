import { FRAMEWORK_CALLS, INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Language } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, isNode, pendingBefore, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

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
        const repeated = only.js.filter((js) => js.name === INPUT_CALL && isOpen(js));
        const finished = traces.js.turns
          .slice(0, index)
          .flatMap(savedSteps)
          .flatMap(({ kind, author }) => (kind === 'output' ? [author] : []));
        // An agent node that waits for a decision, a credential or a job asks the model anew.
        const asked = onlyRequests.js.filter(
          ({ turn, agent = '' }) =>
            turn === index &&
            open.some(
              ({ author, name }) => author === agent && (FRAMEWORK_CALLS.has(name) || !finished.includes(agent)),
            ) &&
            traces.js.outline &&
            isNode(traces.js.outline, agent) &&
            !requestsIn(traces.py, index).some((each) => each.agent === agent),
        );
        return [
          { affects: 'value', explains: repeated },
          { affects: 'branch', explains: asked },
          ...(repeated.length > 0
            ? [...answersTakenBy(repeated, turns), ...answersInVain(repeated, turns.slice(index), traces.js)]
            : []),
        ];
      }),
};

/** One of the two copies is left over, and takes the answer to a later question. */
const answersTakenBy = (repeated: Step[], turns: TurnView[]): Occurrence[] =>
  turns.flatMap(answersIn).flatMap((answer): Occurrence[] => {
    const questionOf = (side: Language) =>
      turns.flatMap((turn) => turn[side].steps).find(({ kind, call }) => kind === 'call' && call === answer[side].call);
    const [meant, taken] = [questionOf('py'), questionOf('js')];
    const isTaken = meant && taken && repeated.includes(taken) && !sameJson(question(meant), question(taken));
    return isTaken
      ? [{ affects: 'branch', explains: [answer.py], after: answer, altersInput: true, spansBranches: true }]
      : [];
  });

/** The copy stays open when the first question is answered, so the node asks once more. */
const answersInVain = (repeated: Step[], later: TurnView[], run: Trace): Occurrence[] =>
  later.flatMap((turn) =>
    answersIn(turn).flatMap((answer): Occurrence[] => {
      const first = callOf(run, answer.js);
      const isAlike = (step: Step) =>
        first !== undefined && step !== first && sameJson(question(step), question(first));
      const again = turn.only.js.filter(isAlike);
      return again.length > 0 && repeated.some(isAlike)
        ? [{ affects: 'branch', explains: again, after: answer, altersInput: true }]
        : [];
    }),
  );
