import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../core/errors.ts';
import { asObject, isObject } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { Channel } from './channel.ts';
import { sendJson } from './http.ts';
import { geminiError, type Model } from './model.ts';

/** The loopback server that stands in for Gemini. A path prefix tells the runs apart. It does not keep Node running. */
export class Gateway {
  private readonly channels = new Map<string, Channel>();
  // Only --timeout limits a run. Node's own limits would cut off a side that is merely slow.
  private readonly server = createServer(
    { keepAliveTimeout: 0, headersTimeout: 0, requestTimeout: 0 },
    (request, response) => void this.route(request, response),
  );

  static async start(): Promise<Gateway> {
    const gateway = new Gateway();
    await once(gateway.server.listen(0, '127.0.0.1'), 'listening');
    gateway.server.unref().on('connection', (socket) => socket.unref());
    return gateway;
  }

  open(model: Model): Channel {
    const prefix = randomUUID();
    const { address, port } = this.server.address() as AddressInfo;
    const channel = new Channel(`http://${address}:${port}/${prefix}`, model, () => this.channels.delete(prefix));
    this.channels.set(prefix, channel);
    return channel;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, prefix = '', ...rest] = (request.url ?? '').split('/');
    const channel = this.channels.get(prefix);
    if (!channel) return sendJson(response, 404, geminiError(404, 'This run has ended.'));
    response.on('close', () => {
      if (!response.writableFinished)
        channel.troubles.push({
          kind: 'gateway-connection',
          detail: `${request.method} /${rest.join('/').split('?')[0]}`,
        });
    });
    try {
      const body = tryParseJson(Buffer.concat(await request.toArray()).toString() || '{}');
      // An upload is no JSON either, and must be told apart as an endpoint that is not served.
      if (!isObject(body) && rest[0] !== 'upload')
        return sendJson(response, 400, geminiError(400, 'The request is not a JSON object.'));
      await channel.handle(request.method ?? '', rest.join('/'), asObject(body), response);
    } catch (error) {
      if (request.complete) channel.troubles.push({ kind: 'gateway-fault', detail: messageOf(error) });
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, geminiError(500, messageOf(error)));
    }
  }
}
