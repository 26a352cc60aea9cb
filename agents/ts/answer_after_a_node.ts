import { App, BasePlugin, LlmAgent, Workflow } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_7 = new LlmAgent({
  name: 'agent_7',
  description: 'Does job 7.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_7.',
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_7]],
});

class Watcher extends BasePlugin {
  override async afterAgentCallback() {
    return saying('model', 'From afterAgent.');
  }
}

export const app = new App({
  name: 'answer_after_a_node',
  rootAgent: workflow_1,
  plugins: [new Watcher('watcher')],
});
