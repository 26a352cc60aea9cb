import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { ANY_WORD, searchesIn, wordsIn } from '../../harness/known/memory.ts';

export const cause: Cause = {
  occurrences: (view) =>
    searchesIn(view).flatMap(({ query, found, target }): Occurrence[] => {
      const shares = (asked: string[], word: RegExp) => (text: string) =>
        wordsIn(text, word).some((each) => asked.includes(each));
      const left = found.py.filter(shares(wordsIn(query, /\S+/g), /[a-z]+/g));
      const areHits = found.py.every(shares(wordsIn(query, ANY_WORD), ANY_WORD));
      return areHits && left.length < found.py.length && sameJson(left.sort(), found.js.toSorted())
        ? [{ affects: 'value', explains: [target] }]
        : [];
    }),
};
