import { type NodeContext, node, Workflow } from '@google/adk';

const quiet = (name: string) => node(() => undefined, { name });
const signing = (name: string) => node((context: NodeContext) => context.state.set(name, 'done'), { name });

const kitchen = quiet('kitchen');

export const rootAgent = new Workflow({
  name: 'house',
  edges: [
    ['START', [kitchen, quiet('garden')]],
    [kitchen, [signing('wash'), signing('dry')]],
  ],
});
