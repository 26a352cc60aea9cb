import { type Context, LlmAgent } from '@google/adk';

async function fileRecord(context: Context): Promise<undefined> {
  await context.saveArtifact('record.txt', { text: 'Hearing closed.' });
}

export const rootAgent = new LlmAgent({
  name: 'magistrate',
  model: 'gemini-2.5-flash',
  instruction: 'Hear the case.',
  afterAgentCallback: fileRecord,
});
