import type { Cause } from '../../harness/known/cause.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy('py', (words) => words.includes('Output already set'));
