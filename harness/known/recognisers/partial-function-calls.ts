import { canonical } from '../../core/json.ts';
import { groupBy } from '../../core/lists.ts';
import { isOutside, isSentOver } from '../../trace/steps.ts';
import type { Step } from '../../trace/trace.ts';
import { drop, type Recogniser } from '../recogniser.ts';

const identityOf = ({ name, value }: Step): string => canonical([name, value]);

export const partialFunctionCalls: Recogniser = {
  id: 'partial-function-calls',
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
