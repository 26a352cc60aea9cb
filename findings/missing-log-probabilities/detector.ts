import type { Located } from '../../harness/compare/difference.ts';
import { canonical } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only, pairs }) =>
      only.py.flatMap((field): Occurrence[] => {
        if (field.kind !== 'field' || field.name !== 'avgLogprobs') return [];
        // The field itself only describes its event. It matters where a callback has copied it.
        const writes = [...only.py, ...pairs.map(({ py }) => py)].filter(
          (step) => isStateWrite(step) && step.event === field.event,
        );
        const holdsIt = (difference: Located) =>
          writes.some((write) => difference.about.steps?.reference === write) &&
          canonical(difference.reference).includes(canonical(field.value));
        return [{ affects: 'value', explains: [holdsIt] }];
      }),
    ),
};
