import type { Route } from '../../core/case.ts';
import { stringifyJson } from '../../core/json-text.ts';
import { escapeRegExp } from '../../core/lists.ts';
import type { ServiceCall, ServiceReply } from '../../core/observation.ts';

export function routeFor(routes: Route[], { method, path }: ServiceCall['request']): Route | undefined {
  return routes.find((route) => route.method === method && patternOf(route.path).test(path));
}

export function replyOfRoute({ status, headers = {}, body }: Route): ServiceReply {
  const isText = typeof body === 'string';
  const type = body === undefined ? [] : [['content-type', isText ? 'text/plain; charset=utf-8' : 'application/json']];
  const own = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    status,
    headers: Object.fromEntries([...type, ...own]),
    body: isText ? body : body === undefined ? '' : stringifyJson(body),
  };
}

const patternOf = (path: string): RegExp =>
  new RegExp(`^${escapeRegExp(path).replaceAll('\\*\\*', '.*').replaceAll('\\*', '[^/]+')}$`, 's');
