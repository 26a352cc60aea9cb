import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const fileSheet = new FunctionTool({
  name: 'file_sheet',
  description: 'Files a sheet.',
  parameters: z.object({ name: z.string(), text: z.string() }),
  execute: async ({ name, text }, context) => ({ version: await context?.saveArtifact(name, { text }) }),
});

const fetchSheet = new FunctionTool({
  name: 'fetch_sheet',
  description: 'Fetches one version of a sheet.',
  parameters: z.object({ name: z.string(), version: z.int() }),
  execute: async ({ name, version }, context) => ({
    text: (await context?.loadArtifact(name, version))?.text ?? 'none',
  }),
});

const listSheets = new FunctionTool({
  name: 'list_sheets',
  description: 'Lists the sheets.',
  execute: async (_args, context) => ({ names: await context?.listArtifacts() }),
});

export const rootAgent = new LlmAgent({
  name: 'cabinet',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the files.',
  tools: [fileSheet, fetchSheet, listSheets],
});
