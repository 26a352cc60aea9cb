import { createParser } from 'eventsource-parser';
import { asList, asObject, asText, type JsonObject } from '../core/json.ts';
import { parseJson } from '../core/json-text.ts';
import { TurnFailed } from './server/api-client.ts';
import type { Message, Protocol } from './server/protocol.ts';

/** The server's own routes: `/run`, or `/run_sse` for a case that streams. */
export const rest: Protocol = {
  async open(client, { testCase }, { user, state }) {
    const session = await client.createSession(user, { state });
    return {
      session,
      async send(message, onStreamed) {
        const body = { appName: client.app, ...session, ...fieldsOf(message) };
        if (!testCase.streaming) {
          for (const event of asList(await client.json('POST', '/run', body))) onStreamed(event);
          return;
        }
        let failure = '';
        const parser = createParser({
          onEvent({ data }) {
            const event = asObject(parseJson(data));
            if (event.error === undefined) onStreamed(event);
            else failure = asText(event.error) || data;
          },
        });
        for await (const chunk of await client.send('POST', '/run_sse', { ...body, streaming: true }))
          parser.feed(chunk);
        if (failure) throw new TurnFailed(failure);
      },
    };
  },
};

function fieldsOf(message: Message): JsonObject {
  const saying = (parts: JsonObject[]) => ({ newMessage: { role: 'user', parts } });
  if (typeof message === 'string') return saying([{ text: message }]);
  if (Array.isArray(message)) return saying(message.map((each) => ({ functionResponse: { ...each } })));
  return { ...saying(message.parts), stateDelta: message.stateDelta };
}
