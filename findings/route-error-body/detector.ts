import type { Json } from '../../harness/core/json.ts';
import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { LACKS_ROUTE, routesIn, setOnJs } from '../../harness/known/responses.ts';

const hasOnly = (body: Json | undefined, key: string): boolean => sameJson(Object.keys(asObject(body)), [key]);

/** Where the servers use the same words, adk-js may add the name of what it is about. */
const SHARED_WORDS = /^(Session|Artifact) (not found|already exists)/;
const wordsIn = (message: Json | undefined): string | undefined => SHARED_WORDS.exec(asText(message))?.[0];

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view)
      .filter(({ py, js }) => Number(py.status) >= 400 && Number(js.status) >= 400 && hasOnly(py.body, 'detail'))
      .filter(({ py, js }) => (LACKS_ROUTE.py(py) ? LACKS_ROUTE.js(js) : hasOnly(js.body, 'error')))
      .filter(({ py, js }) => wordsIn(asObject(py.body).detail) === wordsIn(asObject(js.body).error))
      .map((route) => setOnJs(route, { body: route.py.body })),
};
