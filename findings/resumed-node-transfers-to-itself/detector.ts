import type { Cause } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

const REFUSED =
  /WorkflowDataError: Agent '(\w+)' cannot transfer to itself|Cannot transfer from '\w+' to unrelated agent '(\w+)'/;

export const cause: Cause = refusalBy('py', (words, { turns }) => {
  const [, itself, further] = REFUSED.exec(words) ?? [];
  const target = itself ?? further;
  const transfers = turns.flatMap(savedSteps).filter(({ kind, value }) => kind === 'transfer' && value === target);
  return (
    transfers.length > 0 && transfers.every(({ author }) => author !== target && !words.includes(`from '${author}'`))
  );
});
