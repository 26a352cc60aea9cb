import { App, BasePlugin, LlmAgent } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
});

class Watcher extends BasePlugin {
  runs = 0;

  override async onUserMessageCallback() {
    return saying('user', `After ${this.runs} runs.`);
  }

  override async beforeRunCallback() {
    return saying('model', 'From beforeRun.');
  }

  override async afterRunCallback() {
    this.runs += 1;
  }
}

export const app = new App({
  name: 'early_exit_and_count',
  rootAgent: agent_1,
  plugins: [new Watcher('watcher')],
});
