import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import {
  agentSteps,
  answersIn,
  callOf,
  isNode,
  loneInEvent,
  savedSteps,
  turnsWith,
} from '../../harness/known/evidence.ts';
import { unmatchedSteps } from '../../harness/known/recogniser.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces: { py: run }, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const asker = answersIn(turn)
        .flatMap(({ py }) => callOf(run, py) ?? [])
        .find(({ node }) => node !== '');
      // The node that asked may finish first, on a branch beside it.
      const first = agentSteps(turn.py).find(({ branch }) => !asker?.branch || branch !== asker.branch);
      if (!asker || !first || !unmatchedSteps(turn, 'py').includes(first)) return [];
      // A failure is saved as the workflow's.
      const target = first.kind === 'error' ? nodeNames(first.node).at(-1) : first.author;
      if (target === asker.author) return [];
      const earlier = run.turns.slice(0, turn.index).flatMap(savedSteps);
      const transfer = earlier.findLast(
        ({ kind, value, node }) => kind === 'transfer' && value === target && node !== '',
      );
      if (!transfer || transfer.node === asker.node) return [];
      const asked = onlyRequests.py.filter((request) => request.turn === turn.index && request.agent === target);
      return [
        {
          affects: first.kind === 'error' ? 'run' : 'branch',
          explains: [first, ...loneInEvent(turn.only.py, first), ...asked],
          altersInput: true,
        },
      ];
    }),
  // It does so too where the node has since asked for a confirmation, which is then never acted on.
  symptoms: (run, runtime) =>
    runtime === 'py'
      ? turnsWith(run, (step, turn) => isIgnoredDecision(run, step) && isReplayed(run, step, turn), AFTER_A_DECISION)
      : [],
};

function isReplayed(run: Trace, answer: Step, turn: Turn): boolean {
  const [request, first] = [callOf(run, answer), agentSteps(turn)[0]];
  return run.turns
    .slice(0, answer.position.turn)
    .flatMap(savedSteps)
    .some(
      ({ kind, value, author }) =>
        kind === 'transfer' &&
        run.outline &&
        isNode(run.outline, author) &&
        author === request?.author &&
        value === first?.author,
    );
}
