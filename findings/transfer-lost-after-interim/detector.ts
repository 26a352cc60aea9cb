import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn, savedSteps, stepsAfter, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ pairs, py, js, index }) =>
      pairs.flatMap((transfer): Occurrence[] => {
        const isRun =
          stepsAfter(js, transfer.js).some(({ author }) => author !== transfer.js.author) ||
          requestsIn(traces.js, index).some(({ agent }) => agent === transfer.js.value);
        return isLost(py, transfer.py) && isRun ? [{ affects: 'branch', explains: [], after: transfer }] : [];
      }),
    ),
  symptoms: (run, runtime) =>
    runtime === 'py'
      ? turnsWith(run, (step, turn) => isLost(turn, step), [
          'authors',
          'finalText',
          'texts',
          'calls',
          'results',
          'requests',
        ])
      : [],
};

const isLost = (turn: Turn, transfer: Step): boolean =>
  transfer.kind === 'transfer' &&
  savedSteps(turn).some(
    ({ longRunning, author, event }) => longRunning && author === transfer.author && event < transfer.event,
  ) &&
  stepsAfter(turn, transfer).every(({ author }) => author === transfer.author);
