import { asList } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, py: { steps } }) => {
      const streamed = steps
        .filter(({ kind }) => kind === 'peer-request')
        .map(({ details }) => asList(details?.chunks));
      return pairs
        .filter(({ py, js }) =>
          streamed.some((chunks) => chunks.length > 1 && py.value === chunks.at(-1) && js.value === chunks.join('')),
        )
        .map(({ py }): Occurrence => ({ affects: 'value', explains: [py] }));
    }),
};
