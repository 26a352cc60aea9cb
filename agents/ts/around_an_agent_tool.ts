import { AgentTool, App, BasePlugin, LlmAgent } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [new AgentTool({ agent: agent_2 })],
});

class Watcher extends BasePlugin {
  override async afterAgentCallback() {
    return saying('model', 'From afterAgent.');
  }
}

export const app = new App({
  name: 'around_an_agent_tool',
  rootAgent: agent_1,
  plugins: [new Watcher('watcher')],
});
