import { FunctionTool, GoogleSearchTool, LlmAgent } from '@google/adk';
import { z } from 'zod';
import { feature } from './support/feature.ts';

const shelfOf = new FunctionTool({
  name: 'shelf_of',
  description: "Finds a book's shelf.",
  parameters: z.object({ title: z.string() }),
  execute: ({ title }) => ({ shelf: title.length }),
});

const Search: new (options: object) => GoogleSearchTool = GoogleSearchTool;

const search = new Search({ bypassMultiToolsLimit: true });
feature(search, 'bypassMultiToolsLimit');

export const rootAgent = new LlmAgent({
  name: 'librarian',
  model: 'gemini-2.5-flash',
  instruction: 'Find books.',
  tools: [shelfOf, search],
});
