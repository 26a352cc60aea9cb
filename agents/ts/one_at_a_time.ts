import { setTimeout as sleep } from 'node:timers/promises';
import { type NodeContext, node, Workflow } from '@google/adk';

const inOven = new Set<string>();

const readOrder = node((_context: NodeContext, order: string) => JSON.parse(order), { name: 'read_order' });

const bake = node(
  async (_context: NodeContext, item: string) => {
    if (item === 'ice') throw new Error('It melts.');
    inOven.add(item);
    await sleep(10);
    const baked = [...inOven].join(' and ');
    inOven.delete(item);
    return baked;
  },
  { name: 'bake', parallelWorker: true, maxParallelWorkers: 1 },
);

export const rootAgent = new Workflow({ name: 'bakery', edges: [['START', readOrder, bake]] });
