import { asList } from '../../core/json.ts';
import type { EventCounter } from '../deadline.ts';
import { ApiClient, type SessionKey } from './api-client.ts';
import type { Protocol } from './protocol.ts';

// A server that is stuck in a tool does not answer at all.
const PATIENCE_MS = 1000;

/** Wraps a protocol so as to count what it streams, and what the server has saved of a turn that is still under way. */
export function countingEvents(inner: Protocol): { protocol: Protocol; countEvents: EventCounter } {
  const sessions: [ApiClient, SessionKey][] = [];
  let streamed = 0;
  const savedIn = async ([{ url, app }, key]: [ApiClient, SessionKey]) =>
    asList((await new ApiClient(url, app, AbortSignal.timeout(PATIENCE_MS)).session(key)).events).length;
  return {
    protocol: {
      ...inner,
      async open(client, context, opening) {
        const dialogue = await inner.open(client, context, opening);
        sessions.push([client, dialogue.session]);
        return {
          ...dialogue,
          send: (message, onStreamed) =>
            dialogue.send(message, (item) => {
              streamed++;
              onStreamed(item);
            }),
        };
      },
    },
    countEvents: () =>
      Promise.all(sessions.map(savedIn)).then(
        (counts) => counts.reduce((sum, count) => sum + count, streamed),
        () => undefined,
      ),
  };
}
