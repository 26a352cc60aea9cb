import { FunctionTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

type Save = (filename: string, artifact: { text: string }, metadata: object) => Promise<number>;

const survey = new FunctionTool({
  name: 'survey',
  description: 'Surveys the field and files the readings.',
  execute: async (_args, context) => {
    const save: Save | undefined = context?.saveArtifact.bind(context);
    await save?.('readings.txt', { text: '12.5\n'.repeat(2000) }, { rows: 2000 });
    const saved = await context?.invocationContext.artifactService?.getArtifactVersion({ filename: 'readings.txt' });
    return { filed: 'readings.txt', about: feature<object>(saved ?? {}, 'customMetadata', 'artifactMetadata') };
  },
});

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Survey the field.',
  tools: [survey],
});
