import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  symptoms: (run, runtime) =>
    runtime === 'py' && run.a2aExecutor === 'new' ? turnsWith(run, hidesAuth, ['taskStates', 'tasks']) : [],
};

function hidesAuth({ kind, value, branch }: Step, { steps }: Turn): boolean {
  if (kind !== 'task-state' || value !== 'input-required') return false;
  const pending = steps.filter(
    (each) => each.author === 'last-status' && each.kind === 'call' && each.branch === branch,
  );
  return pending.some(({ name }) => name === CREDENTIAL_CALL) && pending.at(-1)?.name !== CREDENTIAL_CALL;
}
