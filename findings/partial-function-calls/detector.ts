import { canonical } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isOutside, isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const identityOf = ({ name, value }: Step): string => canonical([name, value]);

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py, only }) => {
      const saved = groupBy(
        py.steps.filter((step) => step.kind === 'call' && !isOutside(step)),
        identityOf,
      );
      // Each saved call accounts for one partial one.
      return only.py
        .filter((step) => step.kind === 'call' && isSentOver(step, 'server') && saved.get(identityOf(step))?.pop())
        .map(drop);
    }),
};
