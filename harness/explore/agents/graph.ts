import type { Part } from './plan.ts';

export interface Edge {
  /** Absent for the start. */
  from?: string;
  /** The target of each route, or the one target. `default` is the default route. */
  to: string | [route: Route, target: string][];
}

type Route = string | number | boolean;

/** The route that leads to a fork's child. For another name, one that leads nowhere, where there is such a value. */
function routeTo(name: string, { children, options: { routesBy } }: Part): Route {
  const index = children.findIndex((child) => child.name === name);
  if (routesBy === 'number') return index;
  return routesBy === 'flag' && index >= 0 ? index > 0 : name;
}

/** What a fork gives as its route. */
export function routeTakenBy(fork: Part): Route | Route[] {
  const route = routeTo(fork.options.route ?? 'elsewhere', fork);
  return fork.options.routesBy === 'list' ? ['nowhere', route] : route;
}

/** The function or join that a fan, a fork or a cycle adds to the graph goes by that part's name. */
export function edgesOf({ children: stretches }: Part): Edge[] {
  const edges: Edge[] = [];
  let ends: { from?: string; route?: string }[] = [{}];
  const enter = (to: string) =>
    edges.push(...ends.map(({ from, route }): Edge => ({ from, to: route ? [[route, to]] : to })));

  for (const stretch of stretches) {
    const { kind, name, children, options } = stretch;
    const names = children.map((child) => child.name);
    if (kind === 'fan' || kind === 'cycle') {
      for (const child of names) enter(child);
      edges.push(...names.map((from) => ({ from, to: name })));
      if (kind === 'cycle') edges.push({ from: name, to: names.map((child) => ['again', child]) });
    } else enter(name);

    if (kind === 'fork') {
      const isDefault = (child: string) => options.hasDefault && child === names.at(-1);
      edges.push({
        from: name,
        to: names.map((child) => [isDefault(child) ? 'default' : routeTo(child, stretch), child]),
      });
      ends = names.map((from) => ({ from }));
    } else ends = [{ from: name, route: kind === 'cycle' ? 'onward' : undefined }];
  }
  return edges;
}
