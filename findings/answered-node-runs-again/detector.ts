import type { Located } from '../../harness/compare/difference.ts';
import { byPosition } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn } from '../../harness/known/evidence.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const answer = answersIn(turn).at(-1);
      if (!answer) return [];
      const placeOf = ({ node }: Step) => withoutRunNumbers(node);
      const [earlier, current] = [asRecorded.js.turns.slice(0, turn.index).flatMap(agentSteps), agentSteps(turn.py)];
      const answered = answersIn(turn).map(({ js }) => js.call);
      const finished = earlier.filter(
        (pause) =>
          (pause.longRunning || pause.name === 'waitsFor') &&
          pause.node !== '' &&
          earlier.some(
            (step) =>
              placeOf(step) === placeOf(pause) &&
              step.kind === 'output' &&
              byPosition(step.position, pause.position) > 0,
          ) &&
          !answered.includes(pause.call),
      );
      const pauses = finished.filter((pause) => !current.some((step) => placeOf(step) === placeOf(pause)));
      // A resumable app of adk-python saves the node's output once more, on no branch, and that pairs up with the rerun's.
      const isRerunsBranch = ({ kind, turn: index, reference, about: { steps } }: Located) =>
        kind === 'branch' &&
        index === turn.index &&
        !reference &&
        steps?.candidate?.kind === 'output' &&
        finished.some((pause) => pause.node === steps.candidate?.node);
      const replayed: Occurrence = { affects: 'value', explains: [isRerunsBranch] };
      const steps = turn.only.js.filter(
        (step) => !step.outside && pauses.some((pause) => placeOf(pause) === placeOf(step)),
      );
      const requests = onlyRequests.js.filter(
        (request) => request.turn === turn.index && pauses.some(({ author }) => author === request.agent),
      );
      const inputs = turn.only.js.filter(
        ({ author, kind, event }) => author === 'user' && kind === 'text' && event > 0,
      );
      return steps.length + requests.length > 0
        ? [
            {
              affects: 'branch',
              explains: [...steps, ...requests, ...inputs.slice(0, requests.length)],
              altersInput: true,
            },
            replayed,
          ]
        : [replayed];
    }),
};
