import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, js }): Occurrence[] => {
      // Any tool may name that provider, but only the framework describes the tool and takes the call's id.
      const isOfMcp = ({ kind, value }: Step) => {
        const { provider, id, payload } = asObject(value);
        return kind === 'widget' && provider === 'mcp' && asText(id).startsWith('‹') && 'tool' in asObject(payload);
      };
      return js.steps.some(({ kind }) => kind === 'widget')
        ? []
        : [{ affects: 'value', explains: only.py.filter(isOfMcp) }];
    }),
};
