import { asList, asObject } from '../../harness/core/json.ts';
import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION } from '../../harness/known/decisions.ts';
import { pendingBefore, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  symptoms: (run) =>
    run.turns.flatMap((each, turn): Symptom[] => {
      const answers = savedSteps(each).filter(({ author, kind }) => author === 'user' && kind === 'result');
      const ending = each.steps.find(({ kind }) => kind === 'run-end');
      // The client may answer its interrupts only all at once, and the adapter then says that none is left.
      const isSettled = ending !== undefined && asList(asObject(ending.value).interrupts).length === 0;
      const isLost = run.via === 'ag-ui' && answers.length === 1 && isSettled && pendingBefore(run, turn).length > 1;
      return isLost ? [{ turn, rules: [...AFTER_A_DECISION, 'uiEvents'] }] : [];
    }),
};
