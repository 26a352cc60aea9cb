import type { Json } from '../core/json.ts';
import { asObject, asText, sameJson } from '../core/json.ts';
import type { Step } from '../trace/trace.ts';
import type { Edit } from './recogniser.ts';
import { set } from './recogniser.ts';
import type { PyJs, View } from './view.ts';

// What detectors ask of the turns that are requests to a route.

export interface Answered {
  status: Json | undefined;
  body: Json | undefined;
}

export interface RouteView extends PyJs<Answered> {
  /** The method and path, as the case has them. */
  request: string;
  steps: PyJs<Step>;
}

const answerIn = ({ value }: Step): Answered => ({ status: asObject(value).status, body: asObject(value).body });

export const routesIn = ({ steps }: View): RouteView[] =>
  steps
    .filter(({ py }) => py.kind === 'response')
    .map((pair) => ({ request: pair.py.name, steps: pair, py: answerIn(pair.py), js: answerIn(pair.js) }));

export const setOnJs = ({ steps, js }: RouteView, patch: Partial<Answered>): Edit =>
  set(steps.js, { value: { ...js, ...patch } });

export const isListOfSessions = ({ request }: RouteView): boolean =>
  /^GET \/apps\/[^/]+\/users\/[^/]+\/sessions\/?(\?|$)/.test(request);

/** Whether a server answered as its web framework does for a route that it lacks. */
export const LACKS_ROUTE: PyJs<(answer: Answered) => boolean> = {
  py: ({ status, body }) => (status === 404 && sameJson(body, { detail: 'Not Found' })) || status === 405,
  js: ({ status, body }) => status === 404 && /<pre>Cannot [A-Z]+ \//.test(asText(body)),
};
