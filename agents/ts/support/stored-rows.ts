import { type NodeContext, node, Workflow } from '@google/adk';

/** An agent that takes each message for the name of a row in its state, and puts out what `work` makes of that row. */
export function rowAgent<Row>(name: string, work: (row: Row) => Promise<object>): Workflow {
  const runRow = node(({ state }: NodeContext, key: string) => work(state.get(key) as Row), { name: 'run_row' });
  return new Workflow({ name, edges: [['START', runRow]] });
}

/** What lies at each of these dotted paths, where anything does. One that ends in `?` gives `true`, as suits an id. */
export function pick(value: unknown, paths: string[]): Record<string, unknown> {
  const at = (path: string): unknown =>
    path.endsWith('?')
      ? Boolean(at(path.slice(0, -1))) || undefined
      : (path.split('.').reduce((inner, key) => Object(inner)[key], value) ?? undefined);
  return JSON.parse(JSON.stringify(Object.fromEntries(paths.map((path) => [path, at(path)]))));
}
