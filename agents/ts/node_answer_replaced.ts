import { LlmAgent, Workflow } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  afterModelCallback: () => {
    return { content: saying('model', 'From afterModel.') };
  },
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_3]],
});

export const rootAgent = workflow_1;
