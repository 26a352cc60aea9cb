import { App, BasePlugin, type Event, FunctionTool, LlmAgent, LoggingPlugin } from '@google/adk';

// Hooks around a run have no event that could carry a write to the state.
const SEEN: string[] = [];

class Observer extends BasePlugin {
  override async onUserMessageCallback(): Promise<undefined> {
    SEEN.push('user message');
  }

  override async beforeRunCallback(): Promise<undefined> {
    SEEN.push('before run');
  }

  override async onEventCallback({ event }: { event: Event }): Promise<undefined> {
    SEEN.push(`event of ${event.author}`);
  }

  override async afterRunCallback(): Promise<void> {
    SEEN.push('after run');
  }

  override async beforeModelCallback(): Promise<undefined> {
    SEEN.push('before model');
  }

  override async afterModelCallback(): Promise<undefined> {
    SEEN.push('after model');
  }

  override async beforeToolCallback(): Promise<undefined> {
    SEEN.push('before tool');
  }

  override async afterToolCallback(): Promise<undefined> {
    SEEN.push('after tool');
  }
}

const readLog = new FunctionTool({
  name: 'read_log',
  description: 'Reads what was seen since the last reading.',
  execute: () => ({ seen: SEEN.splice(0) }),
});

export const app = new App({
  name: 'plugin_observer',
  rootAgent: new LlmAgent({
    name: 'keeper',
    model: 'gemini-2.5-flash',
    instruction: 'Keep the log.',
    tools: [readLog],
  }),
  plugins: [new LoggingPlugin(), new Observer('observer')],
});
