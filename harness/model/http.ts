import type { ServerResponse } from 'node:http';
import { stringifyJson } from '../core/json-text.ts';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(stringifyJson(body));
}

export async function sendEvents(
  response: ServerResponse,
  events: Iterable<unknown> | AsyncIterable<unknown>,
): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for await (const event of events) response.write(`data: ${stringifyJson(event)}\r\n\r\n`);
  response.end();
}
