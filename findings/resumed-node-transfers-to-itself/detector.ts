import type { Cause } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy('py', (words, { turns }) => {
  const agent = /WorkflowDataError: Agent '(\w+)' cannot transfer to itself/.exec(words)?.[1];
  const transfers = turns.flatMap(savedSteps).filter(({ kind, value }) => kind === 'transfer' && value === agent);
  return transfers.length > 0 && transfers.every(({ author }) => author !== agent);
});
