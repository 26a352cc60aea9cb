import { App, BasePlugin, type NodeContext, node, Workflow } from '@google/adk';

const saying = (role: string, text: string) => ({ role, parts: [{ text }] });

const plain = (value: unknown): unknown => Object(value).parts?.[0].text ?? value ?? null;

const node_2 = node(
  async (_context: NodeContext, input: unknown) => {
    return { got: plain(input) };
  },
  { name: 'node_2' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', node_2]],
});

class Watcher extends BasePlugin {
  runs = 0;

  override async onUserMessageCallback() {
    return saying('user', `After ${this.runs} runs.`);
  }
}

export const app = new App({
  name: 'replaced_message_in_workflow',
  rootAgent: workflow_1,
  plugins: [new Watcher('watcher')],
});
