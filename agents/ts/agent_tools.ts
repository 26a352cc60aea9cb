import { AgentTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const tides = new LlmAgent({
  name: 'tides',
  model: 'gemini-2.5-flash',
  description: 'Looks up the tide.',
  instruction: 'Give the height of the tide.',
  inputSchema: z.object({ port: z.string() }),
  outputSchema: z.object({ metres: z.number() }),
  outputKey: 'tide',
});

const pilot = new LlmAgent({
  name: 'pilot',
  model: 'gemini-2.5-flash',
  description: 'Gives the last word.',
  instruction: 'Advise the skipper.',
});

export const rootAgent = new LlmAgent({
  name: 'harbour',
  model: 'gemini-2.5-flash',
  instruction: 'Help ships in.',
  tools: [new AgentTool({ agent: tides }), new AgentTool({ agent: pilot, skipSummarization: true })],
});
