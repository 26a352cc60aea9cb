import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, js }): Occurrence[] => {
      const isOfMcp = ({ kind, value }: Step) => kind === 'widget' && asObject(value).provider === 'mcp';
      return js.steps.some(isOfMcp) ? [] : [{ affects: 'value', explains: only.py.filter(isOfMcp) }];
    }),
};
