import { FunctionTool, LlmAgent, LOAD_ARTIFACTS } from '@google/adk';

const file = (bytes: Buffer, mimeType: string) => ({ inlineData: { data: bytes.toString('base64'), mimeType } });

const exportBooks = new FunctionTool({
  name: 'export',
  description: 'Saves the books as a table and as an archive.',
  execute: async (_args, context) => {
    await context?.saveArtifact('books.csv', file(Buffer.from('a,1'), 'text/csv; charset=utf-8'));
    await context?.saveArtifact('books.bin', file(Buffer.alloc(512), 'application/x-ledger'));
    return { files: 2 };
  },
});

export const rootAgent = new LlmAgent({
  name: 'clerk',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the books.',
  tools: [exportBooks, LOAD_ARTIFACTS],
});
