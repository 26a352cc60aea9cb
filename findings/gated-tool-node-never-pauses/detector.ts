import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { turnsWith } from '../../harness/known/evidence.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only }) =>
      only.js
        .filter((step) => !step.outside && isPauseResponse(step))
        .flatMap((result): Occurrence[] => {
          const request = only.py.find(
            ({ name, value, outside }) =>
              name === INPUT_CALL && !outside && valueAt(value, ['payload', 'tool_name']) === result.name,
          );
          return request && result.node ? [{ affects: 'branch', explains: [request, result] }] : [];
        }),
    ),
  symptoms: (run, runtime) =>
    runtime === 'js'
      ? turnsWith(run, ({ kind, value }) => kind === 'output' && isPauseResponse({ kind: 'result', name: '', value }), [
          'events',
          'outputs',
          'calls',
          'confirmations',
        ])
      : [],
};
