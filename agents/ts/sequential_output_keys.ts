import { LlmAgent, SequentialAgent } from '@google/adk';

const reporter = new LlmAgent({
  name: 'reporter',
  model: 'gemini-2.5-flash',
  instruction: 'Write one line of news.',
  outputKey: 'draft',
});

const editor = new LlmAgent({
  name: 'editor',
  model: 'gemini-2.5-flash',
  instruction: 'Shorten this draft: {draft}',
  outputKey: 'edited',
});

const printer = new LlmAgent({
  name: 'printer',
  model: 'gemini-2.5-flash',
  instruction: 'Set this in capitals: {edited}',
  outputKey: 'headline',
});

export const rootAgent = new SequentialAgent({ name: 'newsroom', subAgents: [reporter, editor, printer] });
