import { randomUUID } from 'node:crypto';
import type { Part } from '@a2a-js/sdk';
import { JsonRpcTransport } from '@a2a-js/sdk/client';
import { messageOf } from '../core/errors.ts';
import type { JsonObject } from '../core/json.ts';
import { asObject, asText } from '../core/json.ts';
import { NEW_EXECUTOR } from './a2a-executor.ts';
import { TurnFailed } from './server/api-client.ts';
import type { Message, Protocol } from './server/protocol.ts';

/** Talks to `api_server --a2a` with the official client, which speaks A2A 0.3 to both runtimes. */
export const a2a: Protocol = {
  a2a: true,
  async open(client, { testCase, runtime }, { state }) {
    const card = asObject(await client.json('GET', `/a2a/${client.app}/.well-known/agent-card.json`));
    // The card was written before the server had its port.
    const endpoint = client.url + new URL(asText(card.url)).pathname;
    const transport = new JsonRpcTransport({ endpoint });
    const contextId = randomUUID();
    const session = await client.createSession(`A2A_USER_${contextId}`, runtime.namedSessionBody(state), contextId);
    let waitingTask: string | undefined;
    return {
      session,
      async send(content, onStreamed) {
        const message = {
          kind: 'message',
          role: 'user',
          messageId: randomUUID(),
          contextId,
          taskId: waitingTask,
          parts: partsOf(content),
        } as const;
        waitingTask = undefined;
        try {
          // Read to the end of the stream, because adk-python's pauses are not marked final.
          for await (const event of transport.sendMessageStream(
            { message, metadata: testCase.metadata },
            { signal: client.signal, serviceParameters: testCase.a2aExecutor && NEW_EXECUTOR },
          )) {
            onStreamed(JSON.parse(JSON.stringify(event)));
            if ('status' in event)
              waitingTask = event.status.state.endsWith('-required')
                ? event.kind === 'task'
                  ? event.id
                  : event.taskId
                : undefined;
          }
        } catch (error) {
          // If the server is gone, the request for the session that follows will say so.
          throw new TurnFailed(messageOf(error));
        }
      },
    };
  },
};

function partsOf(content: Message): Part[] {
  if (typeof content === 'string') return [{ kind: 'text', text: content }];
  if (!Array.isArray(content)) return content.parts.map(asA2aPart);
  return content.map((response) => ({
    kind: 'data',
    data: { ...response },
    metadata: { adk_type: 'function_response' },
  }));
}

function asA2aPart(part: JsonObject): Part {
  if (typeof part.text === 'string') return { kind: 'text', text: part.text };
  const { mimeType, displayName, data, fileUri } = asObject(part.inlineData ?? part.fileData);
  if (data === undefined && fileUri === undefined) return { kind: 'data', data: part };
  const content = data === undefined ? { uri: asText(fileUri) } : { bytes: asText(data) };
  return {
    kind: 'file',
    file: { ...content, mimeType: asText(mimeType) || undefined, name: asText(displayName) || undefined },
  };
}
