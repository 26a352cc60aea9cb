import { LlmAgent } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  outputKey: 'memo',
  beforeAgentCallback: () => {
    return saying('model', 'From beforeAgent.');
  },
});

export const rootAgent = agent_3;
