import { isFunction, lineAt, namesOf, placesIn, textOf } from '../measure/syntax.ts';

export interface SourceFunction {
  names: string[];
  line: number;
  /** An offset that has run if, and only if, the function was called. */
  entry: number;
}

/** Every function, method, accessor and callback that a module's authors wrote. */
export function functionsIn(code: string): SourceFunction[] {
  return placesIn(code).flatMap((place) => {
    const { node, ancestors } = place;
    if (!isFunction(node) || !node.body) return [];
    const names = namesOf(place, code);
    const around = ancestors.findLastIndex(isFunction);
    const outer = ancestors[around];
    const outerNames = outer ? namesOf({ node: outer, ancestors: ancestors.slice(0, around) }, code) : [];
    return {
      names: names.length > outerNames.length ? names : [...names, '(callback)'],
      line: lineAt(code, node.start),
      // A body that is itself a function begins where that one does, so the place just before it stands in.
      entry: node.body.type === 'BlockStatement' ? node.body.start : node.body.start - 1,
    };
  });
}

export interface Route {
  request: string;
  entry: number;
}

/** The routes of adk-devtools' server for sessions, artifacts and runs, without those that draw graphs or debug. */
export function routesIn(code: string): Route[] {
  return placesIn(code).flatMap(({ node }) => {
    if (node.type !== 'CallExpression') return [];
    const [, method] = /^app\.(get|post|put|patch|delete)$/.exec(textOf(node.callee, code)) ?? [];
    const [path, handler] = [node.arguments[0], node.arguments.at(-1)];
    if (!method || path?.type !== 'Literal' || !handler || !isFunction(handler) || !handler.body) return [];
    if (!/^\/run(_sse)?$|^\/api\/reasoning_engine$|\/sessions(?!.*\/graph$)/.test(String(path.value))) return [];
    return { request: `${method.toUpperCase()} ${path.value}`, entry: handler.body.start };
  });
}
