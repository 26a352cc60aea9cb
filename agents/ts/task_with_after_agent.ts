import { LlmAgent, Workflow } from '@google/adk';

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  mode: 'task',
  afterAgentCallback: (context) => {
    context.state.set('agent_2_after_agent', true);
    return undefined;
  },
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_2]],
});

export const rootAgent = workflow_1;
