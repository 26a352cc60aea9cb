import { FunctionTool, LlmAgent, LOAD_ARTIFACTS } from '@google/adk';
import { z } from 'zod';

const paste = new FunctionTool({
  name: 'paste',
  description: 'Saves a note and a stamp.',
  parameters: z.object({ note: z.string() }),
  execute: async ({ note }, context) => {
    const data = Buffer.from([251, 255, 254]).toString('base64');
    await context?.saveArtifact('stamp.png', { inlineData: { data, mimeType: 'image/png' } });
    context?.state.set('note', note);
    return { version: await context?.saveArtifact('note.txt', { text: note }) };
  },
});

const readNote = new FunctionTool({
  name: 'read_note',
  description: 'Reads the note.',
  execute: async (_args, context) => ({ note: (await context?.loadArtifact('note.txt'))?.text ?? null }),
});

export const rootAgent = new LlmAgent({
  name: 'scrapbook',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the scrapbook.',
  tools: [paste, readNote, LOAD_ARTIFACTS],
});
