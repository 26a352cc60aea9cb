import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import type { RouteView } from '../../harness/known/responses.ts';
import { routesIn, setOnJs } from '../../harness/known/responses.ts';

const SESSION = /^\w+ \/apps\/[^/]+\/users\/[^/]+\/sessions\/[^/]+$/;

function isKnown({ request, py, js }: RouteView): boolean {
  const isDeleted = request.startsWith('DELETE ') && py.status === 200 && py.body === null;
  if (isDeleted)
    return (
      js.status === 204 || (SESSION.test(request) && asText(asObject(js.body).error).startsWith('Session not found'))
    );
  if (request === 'GET /health')
    return py.status === js.status && js.body === 'OK' && sameJson(py.body, { status: 'ok' });
  return request.startsWith('POST ') && SESSION.test(request) && py.status === 409 && js.status === 400;
}

export const recogniser: Recogniser = {
  edits: (view) =>
    routesIn(view)
      .filter(isKnown)
      .map((route) => setOnJs(route, route.py)),
};
