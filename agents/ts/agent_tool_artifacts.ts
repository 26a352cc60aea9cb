import { AgentTool, FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const engrave = new FunctionTool({
  name: 'engrave',
  description: 'Engraves the plate.',
  parameters: z.object({ words: z.string() }),
  execute: async ({ words }, context) => {
    const before = await context?.loadArtifact('plate.txt');
    await context?.saveArtifact('plate.txt', { text: words });
    return { before: before?.text ?? 'blank', files: await context?.listArtifacts() };
  },
});

const engraver = new LlmAgent({
  name: 'engraver',
  model: 'gemini-2.5-flash',
  description: 'Does fine lettering.',
  instruction: 'Engrave what is asked.',
  tools: [engrave],
});

export const rootAgent = new LlmAgent({
  name: 'jeweller',
  model: 'gemini-2.5-flash',
  instruction: 'Run the shop.',
  tools: [engrave, new AgentTool({ agent: engraver })],
});
