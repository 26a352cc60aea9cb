import type { Json } from '../../harness/core/json.ts';
import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { LACKS_ROUTE, routesIn, setOnJs } from '../../harness/known/responses.ts';

const hasOnly = (body: Json | undefined, key: string): boolean => sameJson(Object.keys(asObject(body)), [key]);

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view)
      .filter(({ py, js }) => Number(py.status) >= 400 && Number(js.status) >= 400 && hasOnly(py.body, 'detail'))
      .filter(({ py, js }) => (LACKS_ROUTE.py(py) ? LACKS_ROUTE.js(js) : hasOnly(js.body, 'error')))
      .map((route) => setOnJs(route, { body: route.py.body })),
};
