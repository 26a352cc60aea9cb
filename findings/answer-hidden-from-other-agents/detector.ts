import type { Cause } from '../../harness/known/cause.ts';
import { itemsPartedBy } from '../../harness/known/parted-texts.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.map(({ only, pairs, py, js }) => {
      const hidden = only.py.filter(
        ({ kind, name, speaker }) =>
          kind === 'result' &&
          speaker === 'user' &&
          js.history.some((item) => item.kind === 'call' && item.name === name && item.speaker),
      );
      const split =
        hidden.length > 0
          ? itemsPartedBy(
              hidden,
              py.history,
              pairs.map((pair) => ({ whole: pair.js, piece: pair.py })),
            )
          : [];
      return { affects: 'value', explains: [...hidden, ...split] };
    }),
};
