import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  bothMembers,
  failureWith,
  hasFailed,
  loneInEvent,
  requestsIn,
  savedSteps,
} from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js, index }): Occurrence[] => {
      const raised = failureWith(py, /\d+ validation errors? for /);
      const writes = savedSteps(js).filter(
        ({ kind, name, author }) =>
          kind === 'state' &&
          bothMembers(view, author, ({ hasOutputSchema, outputKey }) => hasOutputSchema && outputKey === name),
      );
      // No event shows a write to a temporary key.
      const isUnseen = requestsIn(view.traces.py, index).some(({ agent }) =>
        bothMembers(view, agent, ({ hasOutputSchema, outputKey }) => hasOutputSchema && outputKey?.startsWith('temp:')),
      );
      return raised.length > 0 && (writes.length > 0 || (isUnseen && !hasFailed(js)))
        ? [
            {
              affects: 'run',
              explains: [...raised, ...writes.slice(-1).flatMap((write) => loneInEvent(js.steps, write))],
            },
          ]
        : [];
    }),
};
