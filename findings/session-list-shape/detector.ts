import { asList, asObject, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { isListOfSessions, routesIn, setOnJs } from '../../harness/known/responses.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view)
      .filter(isListOfSessions)
      .flatMap((route) => {
        const { sessions, ...paging } = asObject(route.js.body);
        const count = asList(sessions).length;
        const isOnePage = sameJson(paging, {
          page: 1,
          limit: count,
          totalItems: count,
          totalPages: Math.min(1, count),
        });
        return Array.isArray(route.py.body) && isOnePage ? [setOnJs(route, { body: sessions })] : [];
      }),
};
