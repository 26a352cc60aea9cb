import { LlmAgent, LOAD_ARTIFACTS } from '@google/adk';
import type { Part } from '@google/genai';
import { rowsTool } from './support/labelled-rows.ts';

const file = rowsTool<{ name: string; part: Part }>('file_each', 'Saves artifacts.', ({ name, part }, context) =>
  context.saveArtifact(name, part),
);

export const rootAgent = new LlmAgent({
  name: 'clerk',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the files.',
  tools: [file, LOAD_ARTIFACTS],
});
