import type { Json } from '../../harness/core/json.ts';
import { asList, asObject } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { routesIn, setOnJs } from '../../harness/known/responses.ts';

const [SECONDS, MILLISECONDS] = ['‹epoch seconds›', '‹epoch milliseconds›'];

function inSeconds(py: Json | undefined, js: Json): Json {
  if (Array.isArray(js)) return js.map((session, index) => inSeconds(asList(py)[index], session));
  const differs = asObject(py).lastUpdateTime === SECONDS && asObject(js).lastUpdateTime === MILLISECONDS;
  return differs ? { ...asObject(js), lastUpdateTime: SECONDS } : js;
}

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view).map((route) => setOnJs(route, { body: inSeconds(route.py.body, route.js.body ?? null) })),
};
