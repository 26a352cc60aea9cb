import { createEvent, DEFAULT_ROUTE, Edge, type NodeContext, node, START, Workflow } from '@google/adk';

const readLabel = node((_context: NodeContext, label: string) => createEvent({ route: label.split(' ') }), {
  name: 'read_label',
});

export const rootAgent = new Workflow({
  name: 'depot',
  edges: [
    new Edge(START, readLabel),
    new Edge(
      readLabel,
      node(() => 'chilled', { name: 'chill' }),
      ['fish', 'milk'],
    ),
    new Edge(
      readLabel,
      node(() => 'padded', { name: 'pad' }),
      'glass',
    ),
    new Edge(
      readLabel,
      node(() => 'stacked', { name: 'stack' }),
      DEFAULT_ROUTE,
    ),
  ],
});
