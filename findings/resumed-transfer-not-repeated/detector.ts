import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, requestsIn, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = { occurrences: (view) => [...atTransfers(view), ...atAnswers(view)] };

/** Where the caller has handed over and been handed back to since its call, the replay ends before any agent is asked. */
const atAnswers = ({ turns, traces: { py: run }, asRecorded, onlyRequests }: View): Occurrence[] =>
  turns.flatMap((turn): Occurrence[] => {
    const after = answersIn(turn).at(-1);
    const call = after && callOf(run, after.py);
    const isIdle = agentSteps(turn.py).length + requestsIn(run, turn.index).length === 0;
    if (!call || !isIdle || !asRecorded.py.turns[turn.index]?.continuesInvocation) return [];
    const transfers = run.turns
      .slice(call.position.turn + 1, turn.index)
      .flatMap(savedSteps)
      .filter(({ kind }) => kind === 'transfer');
    const hasReturned =
      transfers.some(({ author }) => author === call.author) && transfers.some(({ value }) => value === call.author);
    const asked = onlyRequests.js.filter((request) => request.turn === turn.index && request.agent === call.author);
    return hasReturned && asked.length > 0 ? [{ affects: 'branch', explains: asked, after, altersInput: true }] : [];
  });

const atTransfers = ({ turns, traces, asRecorded }: View): Occurrence[] =>
  turns.flatMap(({ pairs, py, js, index }) =>
    pairs.flatMap((after): Occurrence[] => {
      const { kind, value: target, outside, event } = after.py;
      if (kind !== 'transfer' || outside || !asRecorded.py.turns[index]?.continuesInvocation) return [];
      const hasRun = traces.py.turns
        .slice(0, index)
        .flatMap(savedSteps)
        .some(({ author }) => author === target);
      const next = stepsAfter(py, after.py).find((step) => step.event > event && step.role);
      const isSkipped =
        next?.author !== target &&
        // The replay of that agent's own transfer may lead back to it.
        ((next?.author === after.py.author &&
          stepsAfter(js, after.js).find((step) => step.event > after.js.event && step.role)?.author === target) ||
          requestsIn(traces.js, index).filter(({ agent }) => agent === target).length >
            requestsIn(traces.py, index).filter(({ agent }) => agent === target).length);
      return hasRun && isSkipped ? [{ affects: 'branch', explains: [], after, altersInput: true }] : [];
    }),
  );
