import type { Recogniser } from '../../harness/known/recogniser.ts';
import { withoutHabit } from '../../harness/known/templates.ts';

export const recogniser: Recogniser = { edits: (view) => withoutHabit(view, 'writesNull') };
