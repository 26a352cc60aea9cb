import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only, js }) =>
      pairs.flatMap((state): Occurrence[] => {
        if (state.py.value !== 'auth-required' || !hidesAuth(js, state.js)) return [];
        const others = only.js.filter(
          ({ author, kind, branch }) => author === 'last-status' && kind === 'call' && branch === state.js.branch,
        );
        return [{ affects: 'value', explains: [state.py, ...others] }];
      }),
    ),
  symptoms: (run, runtime) =>
    runtime === 'js' ? turnsWith(run, (step, turn) => hidesAuth(turn, step), ['taskStates', 'tasks']) : [],
};

const hidesAuth = ({ steps }: Turn, state: Step): boolean =>
  state.outside === 'a2a' &&
  state.kind === 'task-state' &&
  state.value === 'input-required' &&
  steps.some(({ kind, name }) => kind === 'call' && name === CREDENTIAL_CALL);
