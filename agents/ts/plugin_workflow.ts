import { App, BasePlugin, type Context, LlmAgent, Workflow } from '@google/adk';

class Meter extends BasePlugin {
  override async beforeModelCallback({ callbackContext }: { callbackContext: Context }): Promise<undefined> {
    callbackContext.state.set(`metered_${callbackContext.agentName}`, true);
  }
}

const draft = new LlmAgent({ name: 'draft', model: 'gemini-2.5-flash', instruction: 'Write a notice.' });
const trim = new LlmAgent({ name: 'trim', model: 'gemini-2.5-flash', instruction: 'Shorten it.' });

export const app = new App({
  name: 'plugin_workflow',
  rootAgent: new Workflow({ name: 'notices', edges: [['START', draft, trim]] }),
  plugins: [new Meter('meter')],
});
