import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns
      .filter(({ js }) => js.steps.some(({ kind }) => kind === 'peer-request'))
      .flatMap(({ py, js }) =>
        agentSteps(py)
          .filter(({ role }) => role === 'user')
          .flatMap((ours): Occurrence[] => {
            const theirs = savedSteps(js).find(
              ({ author, event, kind, value }) =>
                author === 'user' && event > 0 && kind === ours.kind && sameJson(value, ours.value),
            );
            return theirs ? [{ affects: 'branch', explains: [ours, theirs] }] : [];
          }),
      ),
};
