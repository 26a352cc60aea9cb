import { App, BasePlugin, FunctionTool, LlmAgent } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const tool_6 = new FunctionTool({
  name: 'tool_6',
  description: 'Does job 6.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [tool_6],
  subAgents: [agent_4],
});

class Watcher extends BasePlugin {
  runs = 0;

  override async onUserMessageCallback() {
    return saying('user', `After ${this.runs} runs.`);
  }
}

export const app = new App({
  name: 'answer_replaced_by_plugin',
  rootAgent: agent_1,
  plugins: [new Watcher('watcher')],
});
