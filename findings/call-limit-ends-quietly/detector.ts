import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { BROKEN_BY_ERROR_HOOK, holdsLiteralOf } from '../../harness/known/plugins.ts';
import { CALL_LIMIT } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js, index }): Occurrence[] => {
      const [raised, saved] = [failureWith(py, CALL_LIMIT), failureWith(js, CALL_LIMIT)];
      const sameLimit = requestsIn(traces.py, index).length === requestsIn(traces.js, index).length;
      // A plugin's hook for model errors is asked too, and its answer fails the turn.
      const plugins = traces.js.outline?.plugins.filter(({ hooks }) => hooks.includes('onModelError')) ?? [];
      const broken = plugins.length > 0 ? failureWith(js, BROKEN_BY_ERROR_HOOK) : [];
      if (raised.length > 0 && sameLimit && broken.length > 0) {
        const answers = savedSteps(js).filter(
          ({ kind, author, value }) =>
            kind === 'text' && author === '' && holdsLiteralOf(plugins, { candidate: value }),
        );
        return [{ affects: 'run', explains: [...raised, ...broken, ...answers] }];
      }
      return raised.length > 0 && saved.length > 0 && sameLimit && js.outcome === 'completed'
        ? [{ affects: 'run', explains: [...raised, ...saved] }]
        : [];
    }),
};
