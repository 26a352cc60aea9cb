import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only, py }) =>
      pairs.flatMap((state): Occurrence[] => {
        const errors = pairs.filter((pair) => pair.js.kind === 'error' && !pair.js.outside);
        if (!hasRecovered(py, state.py) || state.js.value !== 'failed' || errors.length === 0) return [];
        const said = only.js.filter(
          ({ author, kind, branch }) => author === 'last-status' && kind === 'text' && branch === state.js.branch,
        );
        // A task that waits takes the answer, and one that has failed does not.
        const asked = only.py.filter(({ author, kind }) => author === 'last-status' && kind === 'call');
        return [
          { affects: asked.length > 0 ? 'run' : 'value', explains: [state.py, ...said, ...asked], altersInput: true },
        ];
      }),
    ),
  symptoms: (run, runtime) =>
    runtime === 'py' ? turnsWith(run, (step, turn) => hasRecovered(turn, step), ['taskStates', 'tasks']) : [],
};

const hasRecovered = (turn: Turn, state: Step): boolean =>
  state.outside === 'a2a' &&
  state.kind === 'task-state' &&
  (state.value === 'completed' || state.value === 'input-required') &&
  savedSteps(turn).some(({ kind }) => kind === 'error');
