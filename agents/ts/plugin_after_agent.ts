import { App, BasePlugin, type Context, LlmAgent } from '@google/adk';

class Timesheet extends BasePlugin {
  override async afterAgentCallback({ callbackContext }: { callbackContext: Context }): Promise<undefined> {
    callbackContext.state.set('clocked_out', true);
  }
}

const sweeper = new LlmAgent({ name: 'sweeper', model: 'gemini-2.5-flash', instruction: 'Sweep the yard.' });

export const app = new App({ name: 'plugin_after_agent', rootAgent: sweeper, plugins: [new Timesheet('timesheet')] });
