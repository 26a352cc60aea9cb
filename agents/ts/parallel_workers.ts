import { LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const split = node((_context: NodeContext, basket: string) => basket.split(' '), { name: 'split' });

const wash = node((_context: NodeContext, fruit: string) => `clean ${fruit}`, { name: 'wash', parallelWorker: true });

const grader = node(new LlmAgent({ name: 'grader', model: 'gemini-2.5-flash', instruction: 'Grade the fruit.' }), {
  parallelWorker: true,
});

export const rootAgent = new Workflow({ name: 'orchard', edges: [['START', split, wash, grader]] });
