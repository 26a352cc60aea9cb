import { setTimeout as sleep } from 'node:timers/promises';
import { type NodeContext, node, Workflow } from '@google/adk';

const boil = node(({ abortSignal }: NodeContext) => sleep(300, 'boiled', { signal: abortSignal }), { name: 'boil' });

const light = node(
  () => {
    throw new Error('No gas.');
  },
  { name: 'light' },
);

export const rootAgent = new Workflow({
  name: 'stove',
  edges: [
    ['START', [boil, light]],
    [boil, node(() => 'served', { name: 'serve' })],
  ],
});
