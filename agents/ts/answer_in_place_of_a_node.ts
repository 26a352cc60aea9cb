import { App, BasePlugin, LlmAgent, Workflow } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_3]],
});

class Watcher extends BasePlugin {
  override async beforeAgentCallback() {
    return saying('model', 'From beforeAgent.');
  }
}

export const app = new App({
  name: 'answer_in_place_of_a_node',
  rootAgent: workflow_1,
  plugins: [new Watcher('watcher')],
});
