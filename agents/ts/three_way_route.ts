import { createEvent, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const classifier = new LlmAgent({ name: 'classifier', model: 'gemini-2.5-flash', instruction: 'Name the material.' });

const chooseBin = node((_context: NodeContext, material: string) => createEvent({ route: material }), {
  name: 'choose_bin',
});

const paper = node(() => 'blue bin', { name: 'paper' });

const glass = node(() => 'green bin', { name: 'glass' });

const metal = node(() => 'yellow bin', { name: 'metal' });

export const rootAgent = new Workflow({
  name: 'sorter',
  edges: [
    ['START', classifier, chooseBin],
    [chooseBin, { paper, glass, metal }],
  ],
});
