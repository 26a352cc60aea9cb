import { LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const stripGreeting = node((_context: NodeContext, letter: string) => letter.replace(/^Hello/, '').trim(), {
  name: 'strip_greeting',
});

const correspondent = new LlmAgent({
  name: 'correspondent',
  model: 'gemini-2.5-flash',
  instruction: 'Answer the letter.',
});

export const rootAgent = new Workflow({ name: 'post_room', edges: [['START', stripGreeting, correspondent]] });
