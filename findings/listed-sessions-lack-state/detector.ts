import { asList, asObject, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { isListOfSessions, routesIn, setOnJs } from '../../harness/known/responses.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view)
      .filter((route) => isListOfSessions(route) && Array.isArray(route.js.body) && !view.traces.js.tables)
      .map((route) => {
        const body = asList(route.js.body)
          .map(asObject)
          .map((session, index) => {
            const { state } = asObject(asList(route.py.body)[index]);
            return state && sameJson(session.state, {}) ? { ...session, state } : session;
          });
        return setOnJs(route, { body });
      }),
};
