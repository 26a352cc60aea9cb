import { FunctionTool, LlmAgent, ParallelAgent, SequentialAgent } from '@google/adk';

const sampleWater = new FunctionTool({
  name: 'sample_water',
  description: 'Samples the water.',
  execute: () => ({ clean: true }),
});

const river = new LlmAgent({
  name: 'river',
  model: 'gemini-2.5-flash',
  instruction: 'Test the river.',
  tools: [sampleWater],
});

const lake = new LlmAgent({
  name: 'lake',
  model: 'gemini-2.5-flash',
  instruction: 'Test the lake.',
  tools: [sampleWater],
});

const well = new LlmAgent({
  name: 'well',
  model: 'gemini-2.5-flash',
  instruction: 'Test the well.',
  tools: [sampleWater],
});

const fieldwork = new ParallelAgent({ name: 'fieldwork', subAgents: [river, lake, well] });

const inspector = new LlmAgent({ name: 'inspector', model: 'gemini-2.5-flash', instruction: 'Sum up the tests.' });

export const rootAgent = new SequentialAgent({ name: 'water_board', subAgents: [fieldwork, inspector] });
