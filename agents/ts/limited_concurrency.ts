import { setTimeout as sleep } from 'node:timers/promises';
import { JoinNode, node, Workflow } from '@google/adk';

const onBridge = new Set<string>();

async function cross(name: string): Promise<number> {
  onBridge.add(name);
  await sleep(10);
  const load = onBridge.size;
  onBridge.delete(name);
  return load;
}

const travellers = ['cart', 'herd'].map((name) => node(() => cross(name), { name }));

export const rootAgent = new Workflow({
  name: 'bridge',
  maxConcurrency: 1,
  edges: [['START', travellers, new JoinNode({ name: 'far_bank' })]],
});
