import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { AgentCard, Message, Part, TaskState } from '@a2a-js/sdk';
import {
  DefaultRequestHandler,
  type ExecutionEventBus,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  type RequestContext,
} from '@a2a-js/sdk/server';
import { agentCard } from '../core/agent-card.ts';
import type { PeerReply, PeerScript } from '../core/case.ts';
import { asObject, type JsonObject } from '../core/json.ts';
import { type PeerCall, SCRIPT_ENDED } from '../core/observation.ts';
import { sendEvents, sendJson } from './http.ts';

/** A remote A2A agent that answers each message with the next reply of its script. */
export class ScriptedPeer {
  readonly card: AgentCard;
  private readonly transport: JsonRpcTransportHandler;
  private readonly asSent = new Map<unknown, JsonObject>();

  constructor(script: PeerScript, url: string, onMessage: (call: Omit<PeerCall, 'turn'>) => void) {
    this.card = agentCard({ name: 'peer', description: 'A remote agent.', url }, script.streaming);
    const replies = [...script.replies];
    const executor = {
      execute: async (context: RequestContext, bus: ExecutionEventBus) => {
        const reply = replies.shift() ?? { state: 'failed', text: SCRIPT_ENDED };
        // The library makes up the ids that a message lacks.
        const message = this.asSent.get(context.userMessage.messageId) ?? {};
        onMessage({
          message,
          continuesTask: context.task !== undefined,
          ...(reply.chunks && { chunks: reply.chunks }),
          ...(reply.progress && { progress: reply.progress }),
          ...(reply.metadata && { replyMetadata: reply.metadata }),
        });
        publish(reply, context, bus);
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
  { state, text, parts: raw = [], chunks = [], progress, role = 'agent', metadata }: PeerReply,
  { taskId, contextId, task }: RequestContext,
  bus: ExecutionEventBus,
): void {
  const update = (next: TaskState, final: boolean, message?: Message) =>
    bus.publish({ kind: 'status-update', taskId, contextId, status: { state: next, message }, final, metadata });
  const parts = [...(text === undefined ? [] : [textPart(text)]), ...(raw as unknown as Part[])];
  const message: Message = { kind: 'message', role, messageId: randomUUID(), contextId, parts };
  const sendArtifact = (pieces: Part[][]) => {
    const artifactId = randomUUID();
    for (const [index, piece] of pieces.entries())
      bus.publish({
        kind: 'artifact-update',
        taskId,
        contextId,
        artifact: { artifactId, parts: piece, metadata },
        metadata,
        ...(index > 0 && { append: true }),
        lastChunk: index === pieces.length - 1,
      });
  };

  if (state === undefined) {
    bus.publish({ ...message, metadata });
  } else {
    if (!task) bus.publish({ kind: 'task', id: taskId, contextId, status: { state: 'submitted' }, metadata });
    update(
      'working',
      false,
      progress ? { ...message, messageId: randomUUID(), taskId, parts: [textPart(progress)] } : undefined,
    );
    sendArtifact(chunks.map((chunk) => [textPart(chunk)]));
    if (parts.length > 0 && state === 'completed') sendArtifact([parts]);
    update(state, true, parts.length > 0 && state !== 'completed' ? { ...message, taskId } : undefined);
  }
  bus.finished();
}

const textPart = (text: string): Part => ({ kind: 'text', text });
