import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, failureWith, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js }): Occurrence[] => {
      const raised = failureWith(py, /\d+ validation errors? for /);
      const writes = savedSteps(js).filter(
        ({ kind, name, author }) =>
          kind === 'state' &&
          bothMembers(view, author, ({ hasOutputSchema, outputKey }) => hasOutputSchema && outputKey === name),
      );
      return raised.length > 0 && writes.length > 0
        ? [
            {
              affects: 'run',
              explains: [...raised, ...writes.slice(-1).flatMap((write) => loneInEvent(js.steps, write))],
            },
          ]
        : [];
    }),
};
