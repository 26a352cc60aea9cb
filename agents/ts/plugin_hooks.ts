import { App, BasePlugin, type Context, FunctionTool, LlmAgent } from '@google/adk';

function bump({ state }: Context, hook: string): undefined {
  state.set(hook, (state.get<number>(hook) ?? 0) + 1);
}

class Auditor extends BasePlugin {
  override async beforeAgentCallback({ callbackContext }: { callbackContext: Context }): Promise<undefined> {
    bump(callbackContext, 'agent_hooks');
  }

  override async beforeModelCallback({ callbackContext }: { callbackContext: Context }): Promise<undefined> {
    bump(callbackContext, 'model_hooks');
  }
}

const stamp = new FunctionTool({
  name: 'stamp',
  description: 'Stamps the form.',
  execute: () => {},
});

export const app = new App({
  name: 'plugin_hooks',
  rootAgent: new LlmAgent({
    name: 'registrar',
    model: 'gemini-2.5-flash',
    instruction: 'Stamp forms.',
    tools: [stamp],
  }),
  plugins: [new Auditor('auditor')],
});
