import { App, BasePlugin, type Event, LlmAgent } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
});

class Watcher extends BasePlugin {
  override async beforeRunCallback() {
    return saying('model', 'From beforeRun.');
  }

  override async onEventCallback({ event }: { event: Event }) {
    return { ...event, customMetadata: { seen: true } };
  }
}

export const app = new App({
  name: 'early_exit_with_event_hook',
  rootAgent: agent_1,
  plugins: [new Watcher('watcher')],
});
