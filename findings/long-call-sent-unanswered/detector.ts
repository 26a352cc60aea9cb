import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  symptoms: (run) =>
    run.requests.flatMap(({ turn, faults = [] }): Symptom[] => {
      const steps = run.turns.slice(0, turn + 1).flatMap(savedSteps);
      const isAnswered = (job: Step) => steps.some(({ kind, call }) => kind === 'result' && call === job.call);
      const open = steps
        .filter((step) => step.longRunning && !isAnswered(step))
        .map(({ name }) => unansweredCall(name));
      return faults.length > 0 && faults.every((fault) => open.includes(fault))
        ? [{ turn, rules: [], checks: ['valid-request'] }]
        : [];
    }),
};
