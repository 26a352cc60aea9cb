import { createEvent, type NodeContext, node, Workflow } from '@google/adk';

const label = node((context: NodeContext, owner: string) => context.state.set('owner', owner), { name: 'label' });

const weigh = node(() => createEvent({ actions: { stateDelta: { kilos: 18 } } }), { name: 'weigh' });

const printTag = node(({ state }: NodeContext) => `${state.get('owner')}, ${state.get('kilos')} kg`, {
  name: 'print_tag',
});

export const rootAgent = new Workflow({ name: 'luggage', edges: [['START', label, weigh, printTag]] });
