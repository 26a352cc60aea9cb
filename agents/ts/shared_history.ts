import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';

const pick = new FunctionTool({
  name: 'pick',
  description: 'Picks the apples.',
  execute: () => ({ kilos: 30, ripe: true }),
});

const press = new FunctionTool({
  name: 'press',
  description: 'Presses apples.',
  parameters: z.object({ kilos: z.int() }),
  execute: ({ kilos }) => ({ litres: Math.floor(kilos / 2) }),
});

const picker = new LlmAgent({
  name: 'picker',
  model: 'gemini-2.5-flash',
  instruction: 'Pick the apples.',
  tools: [pick],
});

const presser = new LlmAgent({
  name: 'presser',
  model: 'gemini-2.5-flash',
  instruction: 'Press what was picked.',
  tools: [press],
});

export const rootAgent = new SequentialAgent({ name: 'harvest', subAgents: [picker, presser] });
