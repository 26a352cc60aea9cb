import type { Cause } from '../../harness/known/cause.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy(
  'py',
  (words, { outline }) =>
    words.includes('_event_queue is not set') &&
    Object.values(outline?.members ?? {}).some(({ tools }) => Object.values(tools).some(({ kind }) => kind === 'node')),
);
