// A stand-in for the Gemini API, and for any HTTP service that the agent calls. It plays recorded replies.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { AddressInfo } from 'node:net' */
/** @import { RequestListener } from 'node:http' */
/**
 * @typedef {{ status: number, responses: object[], when?: string, asked?: string, delay?: number }} ModelReply
 * @typedef {{ method: string, path: string, status: number, headers: Record<string, string>, body: string, encoding?: 'base64' }} ServiceReply
 */

/**
 * Each request gets the first unused reply whose `when` is in its instruction, and whose `asked` is in its last message.
 * @param {ModelReply[]} replies
 * @param {object[]} requests Receives what the model is sent.
 */
export function startModel(replies, requests) {
  const unused = new Set(replies);
  /** @type {(value: unknown, text?: string) => boolean} */
  const holds = (value, text = '') => JSON.stringify(value ?? '').includes(JSON.stringify(text).slice(1, -1));
  return listen(async (request, response) => {
    const body = Object(await json(request));
    response.setHeader('content-type', 'application/json');
    if (request.url?.includes(':countTokens')) return response.end('{"totalTokens": 10}');
    requests.push(body);
    const reply = [...unused].find(
      ({ when, asked }) => holds(body.systemInstruction, when) && holds(body.contents?.at(-1), asked),
    );
    if (!reply) return response.writeHead(400).end('{"error": {"code": 400, "message": "No reply is left."}}');
    unused.delete(reply);
    await sleep((reply.delay ?? 0) * 1000, undefined, { ref: false });
    if (reply.status !== 200 || !request.url?.includes(':streamGenerateContent'))
      return response.writeHead(reply.status).end(JSON.stringify(reply.responses[0]));
    response.setHeader('content-type', 'text/event-stream');
    return response.end(reply.responses.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join(''));
  });
}

/**
 * @param {ServiceReply[]} replies
 * @param {object[]} requests Receives what the service is sent.
 */
export function startService(replies, requests) {
  const unused = new Set(replies);
  return listen(async (request, response) => {
    const { method, url = '' } = request;
    requests.push({ method, url, body: Buffer.concat(await request.toArray()).toString() });
    const fitting = replies.filter((each) => each.method === method && each.path === url.split('?')[0]);
    const reply = fitting.find((each) => unused.delete(each)) ?? fitting.at(-1);
    response.writeHead(reply?.status ?? 404, reply?.headers).end(Buffer.from(reply?.body ?? '', reply?.encoding));
  });
}

/** @param {RequestListener} listener */
async function listen(listener) {
  const server = createServer(listener).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`;
}
