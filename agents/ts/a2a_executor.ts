// Serves an agent that plays a row's events, and reports what the A2A executor makes of them.
import type { AgentCard, Message, Part } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import {
  A2AAgentExecutor,
  type AgentExecutorConfig,
  BaseAgent,
  createEvent,
  type Event,
  type ExecutorContext,
  InMemorySessionService,
  type InvocationContext,
  Runner,
} from '@google/adk';
import { pick, rowAgent } from './support/stored-rows.ts';

type Played = Partial<Event> | 'raise' | 'echo';

interface Row {
  /** `task` is the number of the earlier request whose task this one continues. */
  requests: { parts?: Part[]; task?: number; plays?: Played[] }[];
  runner?: 'factory';
  hooks?: 'listening' | 'before-raises' | 'after-raises';
  /** The paths to report of each update. */
  updates: string[];
}

class Player extends BaseAgent {
  plays: Played[] = [];

  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    for (const played of this.plays) {
      if (played === 'raise') throw new Error('The belt is jammed.');
      const fields = played === 'echo' ? { content: { role: 'model', parts: context.userContent?.parts } } : played;
      yield createEvent({ author: this.name, invocationId: context.invocationId, ...fields });
    }
  }

  protected async *runLiveImpl(): AsyncGenerator<Event, void, void> {}
}

function hooksOf({ hooks }: Row, heard: object[]): Partial<AgentExecutorConfig> {
  if (!hooks) return {};
  const where = (context: ExecutorContext) => ({
    session: [context.appName, context.userId, context.sessionId],
    state: { ...context.readonlyState },
    earlierEvents: context.events.length,
    asked: context.userContent.parts?.[0]?.text,
  });
  return {
    async beforeExecuteCallback({ contextId }) {
      if (hooks === 'before-raises') throw new Error('Closed today.');
      heard.push({ before: contextId });
    },
    async afterEventCallback(_context, event, update) {
      if (update) update.artifact.name = `by ${event.author}`;
    },
    async afterExecuteCallback(context, { status }, error) {
      if (hooks === 'after-raises') throw new Error('The ledger is full.');
      heard.push({ after: status.state, ...where(context), ...(error && { error: error.message }) });
    },
  };
}

const CARD = { capabilities: { streaming: true } } as AgentCard;

export const rootAgent = rowAgent('a2a_executor', async (row: Row) => {
  const player = new Player({ name: 'sorter' });
  const config = { appName: 'post', agent: player, sessionService: new InMemorySessionService() };
  const heard: object[] = [];
  const executor = new A2AAgentExecutor({
    runner: row.runner === 'factory' ? async () => new Runner(config) : config,
    ...hooksOf(row, heard),
  });
  const handler = new DefaultRequestHandler(CARD, new InMemoryTaskStore(), executor);
  const tasks: (string | undefined)[] = [];
  const artifacts: string[] = [];
  const streams: object[][] = [];
  for (const [index, { parts = [{ kind: 'text', text: 'Sort it.' }], task, plays = [] }] of row.requests.entries()) {
    player.plays = plays;
    const taskId = task === undefined ? undefined : tasks[task - 1];
    const message = { kind: 'message', role: 'user', messageId: `m${index + 1}`, contextId: 'c1', taskId, parts };
    const stream: object[] = [];
    for await (const update of handler.sendMessageStream({ message: message as Message })) {
      tasks[index] = update.kind === 'task' ? update.id : update.taskId;
      const artifactId = update.kind === 'artifact-update' ? update.artifact.artifactId : undefined;
      if (artifactId && !artifacts.includes(artifactId)) artifacts.push(artifactId);
      const numbers = {
        taskNumber: tasks.indexOf(tasks[index]) + 1,
        artifactNumber: artifactId && artifacts.indexOf(artifactId) + 1,
      };
      stream.push(pick({ ...update, ...numbers }, row.updates));
    }
    streams.push(stream);
  }
  return { streams, ...(row.hooks && { heard }) };
});
