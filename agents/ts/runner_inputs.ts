import {
  BaseAgent,
  createEvent,
  type Event,
  FunctionTool,
  InMemoryArtifactService,
  InMemorySessionService,
  type InvocationContext,
  LlmAgent,
  type LoadArtifactRequest,
  Runner,
  type SaveArtifactRequest,
} from '@google/adk';
import type { Part } from '@google/genai';
import { z } from 'zod';
import { isDeliberate } from './support/deliberate.ts';

const ADDRESSES: Record<string, string> = { 'chart.png': 'gs://harbour/chart.png', 'local.png': 'file:///local.png' };

/** Gives some files an address, as a cloud store would, and fails on others. */
class Store extends InMemoryArtifactService {
  override async saveArtifact(request: SaveArtifactRequest): Promise<number> {
    if (request.filename === 'huge.png') throw new Error('The store is full.');
    return super.saveArtifact(request);
  }

  override async getArtifactVersion(request: LoadArtifactRequest) {
    if (request.filename === 'lost.png') throw new Error('The index is down.');
    const found = await super.getArtifactVersion(request);
    const address = ADDRESSES[request.filename];
    return found && { ...found, canonicalUri: address && `${address}#${request.version}` };
  }
}

/** Reports the message as the session holds it. */
class Echo extends BaseAgent {
  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    const { session, invocationId, artifactService, runConfig } = context;
    const { content, customMetadata } = session.events[0] ?? {};
    const heard = {
      role: content?.role,
      parts: content?.parts?.map((part) => part.text ?? part.fileData ?? part.inlineData?.displayName),
      files: (await artifactService?.listArtifactKeys())?.sort() ?? null,
      metadata: customMetadata ?? null,
      limit: runConfig?.maxLlmCalls,
    };
    const text = JSON.stringify(heard).replaceAll(invocationId, 'INVOCATION');
    yield createEvent({ invocationId, author: this.name, content: { role: 'model', parts: [{ text }] } });
  }

  protected runLiveImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    return this.runAsyncImpl(context);
  }
}

interface Letter {
  parts: Part[];
  saveFiles?: boolean;
  withoutStore?: boolean;
  metadata?: Record<string, unknown>;
  limit?: number;
  /** A session that does not exist. Without one, the run has a session of its own. */
  sessionId?: string;
}

async function deliver({ parts, saveFiles, withoutStore, metadata, limit, sessionId }: Letter) {
  const sessionService = new InMemorySessionService();
  const artifactService = withoutStore ? undefined : new Store();
  const runner = new Runner({ appName: 'post', agent: new Echo({ name: 'echo' }), sessionService, artifactService });
  const turn = {
    userId: 'ann',
    newMessage: { parts },
    customMetadata: metadata,
    runConfig: { ...(saveFiles && { saveInputBlobsAsArtifacts: true }), maxLlmCalls: limit },
  };
  let heard: unknown;
  for await (const event of sessionId ? runner.runAsync({ ...turn, sessionId }) : runner.runEphemeral(turn))
    heard = JSON.parse(event.content?.parts?.[0]?.text ?? 'null');
  const { sessions } = await sessionService.listSessions({ appName: 'post', userId: 'ann' });
  return { heard, sessionsLeft: sessions.length };
}

const send = new FunctionTool({
  name: 'send',
  description: 'Sends a message through a runner of its own.',
  parameters: z.object({ title: z.string(), letter: z.looseObject({}) }),
  execute: async ({ title, letter }) => ({
    [title]: await deliver(structuredClone(letter) as unknown as Letter).catch((error) => ({
      refused: isDeliberate(error),
      namesSession: String(error).includes(String(letter.sessionId)),
    })),
  }),
});

export const rootAgent = new LlmAgent({
  name: 'postman',
  model: 'gemini-2.5-flash',
  instruction: 'Send the letters.',
  tools: [send],
});
