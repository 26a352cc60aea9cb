import { createEvent, type NodeContext, node, Workflow } from '@google/adk';

const tick = node(
  (context: NodeContext) => {
    const left = (context.state.get<number>('left') ?? 0) - 1;
    context.state.set('left', left);
    return createEvent({ output: left, route: left > 0 ? 'again' : 'go' });
  },
  { name: 'tick' },
);
const launch = node(() => 'lift-off', { name: 'launch' });

export const rootAgent = new Workflow({
  name: 'countdown',
  edges: [
    ['START', tick],
    [tick, { again: tick, go: launch }],
  ],
});
