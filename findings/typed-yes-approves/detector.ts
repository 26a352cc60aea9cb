import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { agentSteps, guardedBy, pendingBefore, savedSteps, typedIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, requests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const typed = typedIn(turn);
      if (!typed || (traces.js.via ?? 'run') !== 'run') return [];
      const guarded = pendingBefore(traces.js, turn.index).map(guardedBy);
      const decided = agentSteps(turn.js).filter(({ kind, call }) => kind === 'result' && guarded.includes(call));
      if (
        decided.length === 0 ||
        agentSteps(turn.py).some((step) => step.kind === 'result' && guarded.includes(step.call))
      )
        return [];
      const word = requests
        .flatMap(({ only }) => only.py)
        .filter(({ role, value }) => role === 'user' && value === typed.py.value);
      return [{ affects: 'branch', explains: [...decided, ...word] }];
    }),
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn): Symptom[] => {
      const [typed] = savedSteps(each);
      const isApproval = typed?.author === 'user' && typed.kind === 'text' && pendingBefore(run, turn).some(guardedBy);
      return runtime === 'js' && run.via === 'run' && isApproval
        ? [{ turn, rules: [], checks: ['unapproved-never-runs'] }]
        : [];
    }),
};
