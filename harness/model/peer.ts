import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { AgentCard, Message, TaskState } from '@a2a-js/sdk';
import {
  DefaultRequestHandler,
  type ExecutionEventBus,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  type RequestContext,
} from '@a2a-js/sdk/server';
import { agentCard } from '../core/agent-card.ts';
import type { PeerScript } from '../core/case.ts';
import { asObject, type JsonObject } from '../core/json.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import { sendEvents, sendJson } from './http.ts';

/** A remote A2A agent that answers each message with the next reply of its script. */
export class ScriptedPeer {
  readonly card: AgentCard;
  private readonly transport: JsonRpcTransportHandler;
  private readonly asSent = new Map<unknown, JsonObject>();

  constructor(script: PeerScript, url: string, onMessage: (message: JsonObject, continuesTask: boolean) => void) {
    this.card = agentCard({ name: 'peer', description: 'A remote agent.', url }, script.streaming);
    const replies = [...script.replies];
    const executor = {
      execute: async (context: RequestContext, bus: ExecutionEventBus) => {
        // The library makes up the ids that a message lacks.
        onMessage(this.asSent.get(context.userMessage.messageId) ?? {}, context.task !== undefined);
        publish(replies.shift() ?? { state: 'failed', text: SCRIPT_ENDED }, context, bus);
      },
      cancelTask: async () => {},
    };
    this.transport = new JsonRpcTransportHandler(
      new DefaultRequestHandler(this.card, new InMemoryTaskStore(), executor),
    );
  }

  async handle(body: JsonObject, response: ServerResponse): Promise<void> {
    const message = structuredClone(asObject(asObject(body.params).message));
    this.asSent.set(message.messageId, message);
    const answer = await this.transport.handle(body);
    if (Symbol.asyncIterator in answer) await sendEvents(response, answer);
    else sendJson(response, 200, answer);
  }
}

function publish(
  { state, text, metadata }: PeerScript['replies'][number],
  { taskId, contextId, task }: RequestContext,
  bus: ExecutionEventBus,
): void {
  const update = (next: TaskState, final: boolean, message?: Message) =>
    bus.publish({ kind: 'status-update', taskId, contextId, status: { state: next, message }, final, metadata });
  const parts = text === undefined ? undefined : [{ kind: 'text' as const, text }];

  if (!task) bus.publish({ kind: 'task', id: taskId, contextId, status: { state: 'submitted' } });
  update('working', false);
  if (parts && state === 'completed') {
    bus.publish({
      kind: 'artifact-update',
      taskId,
      contextId,
      artifact: { artifactId: randomUUID(), parts, metadata },
      metadata,
      lastChunk: true,
    });
    update(state, true);
  } else {
    update(state, true, parts && { kind: 'message', role: 'agent', messageId: randomUUID(), taskId, contextId, parts });
  }
  bus.finished();
}
