import type { Cause } from '../../harness/known/cause.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy(
  'js',
  (words, { outline }) =>
    words.includes('No function call event found') &&
    Object.values(outline?.members ?? {}).some(({ kind }) => kind === 'parallel'),
);
