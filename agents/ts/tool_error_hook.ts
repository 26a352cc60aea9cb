import { App, BasePlugin, type BaseTool, FunctionTool, LlmAgent } from '@google/adk';

class Net extends BasePlugin {
  override async onToolErrorCallback({ tool }: { tool: BaseTool }): Promise<Record<string, unknown>> {
    return { caught: tool.name };
  }
}

const juggle = new FunctionTool({
  name: 'juggle',
  description: 'Juggles.',
  execute: () => {
    throw new Error('Dropped a ball.');
  },
});

export const app = new App({
  name: 'tool_error_hook',
  rootAgent: new LlmAgent({ name: 'acrobat', model: 'gemini-2.5-flash', instruction: 'Perform.', tools: [juggle] }),
  plugins: [new Net('net')],
});
