import { sameJson } from '../../harness/core/json.ts';
import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { ANY_WORD, searchesIn, wordsIn } from '../../harness/known/memory.ts';

const MOST_RESULTS = 10;

export const cause: Cause = {
  occurrences: (view) =>
    searchesIn(view).flatMap(({ query, found, target }): Occurrence[] => {
      const asked = unique(wordsIn(query, ANY_WORD));
      const score = (text: string) => asked.filter((word) => wordsIn(text, ANY_WORD).includes(word)).length;
      const best = found.js.toSorted((a, b) => score(b) - score(a)).slice(0, MOST_RESULTS);
      return sameJson(best, found.py) && !sameJson(best, found.js) ? [{ affects: 'value', explains: [target] }] : [];
    }),
};
