import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { asList, asObject, type Json, type JsonObject } from '../harness/core/json.ts';
import { sendEvents, sendJson } from '../harness/model/http.ts';
import { geminiError } from '../harness/model/model.ts';

export type Fault = 429 | 503 | 400 | 403 | 'empty' | 'other tool';

export interface StandInOptions {
  seed: number;
  /** Chooses a request's fault, given a number from 0 to 1 that the seed decides. */
  fault?(request: { body: JsonObject; number: number; chance: number; opensTurn: boolean }): Fault | undefined;
}

export interface StandIn {
  url: string;
  requests: { url: string; headers: IncomingHttpHeaders; body: JsonObject; time: number }[];
  close(): void;
}

const WORDINGS = [
  'The oats are ordered.',
  'I have ordered oats for you.',
  'Done: more oats are on their way.',
  'Oats? Ordered!',
];

/** A loopback imitation of Gemini for the function_tools agent: it orders oats, in words and amounts that vary. */
export async function startStandIn({ seed, fault }: StandInOptions): Promise<StandIn> {
  const requests: StandIn['requests'] = [];
  const server = createServer(async (request, response) => {
    const body: JsonObject = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const number = requests.push({ url: request.url ?? '', headers: request.headers, body, time: Date.now() });
    const draw = (purpose: string) =>
      createHash('sha256').update(`${seed} ${number} ${purpose}`).digest().readUInt32BE() / 2 ** 32;
    const opensTurn = !asList(asObject(asList(body.contents).at(-1)).parts).some(
      (part) => asObject(part).functionResponse,
    );
    const chosen = fault?.({ body, number, chance: draw('fault'), opensTurn });
    if (typeof chosen === 'number') {
      if (chosen === 429) response.setHeader('retry-after', '2');
      // The real service's errors can quote what was sent, so this one quotes the credential.
      return sendJson(
        response,
        chosen,
        geminiError(chosen, `Refused for ${request.headers['x-goog-api-key'] ?? request.headers.authorization}.`),
      );
    }
    const call: Json =
      chosen === 'other tool'
        ? { name: 'count_item', args: { item: 'oats' } }
        : { name: 'order_item', args: { item: 'oats', packs: 1 + Math.floor(draw('packs') * 3) } };
    const part = opensTurn
      ? { functionCall: call, thoughtSignature: btoa(`signature ${number}`) }
      : { text: WORDINGS[Math.floor(draw('wording') * WORDINGS.length)] };
    const reply = {
      candidates: [
        { content: { role: 'model', parts: chosen === 'empty' ? [] : [part] }, finishReason: 'STOP', index: 0 },
      ],
      modelVersion: 'stand-in-001',
      usageMetadata: { promptTokenCount: 20, candidatesTokenCount: 7, totalTokenCount: 27 },
    };
    return request.url?.includes('alt=sse') ? sendEvents(response, [reply]) : sendJson(response, 200, reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
