import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../core/errors.ts';
import { isObject } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { Channel } from './channel.ts';
import { sendJson } from './http.ts';
import { geminiError, type Model } from './model.ts';

/** The loopback server that stands in for Gemini. A path prefix tells the runs apart. It does not keep Node running. */
export class Gateway {
  private readonly channels = new Map<string, Channel>();
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.route(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, geminiError(500, messageOf(error)));
    });
  });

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
    const body = tryParseJson(Buffer.concat(await request.toArray()).toString() || '{}');
    if (!isObject(body)) return sendJson(response, 400, geminiError(400, 'The request is not a JSON object.'));
    await channel.handle(rest.join('/'), body, response);
  }
}
