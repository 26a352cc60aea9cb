import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Service } from '../../core/case.ts';
import { messageOf } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { escapeRegExp } from '../../core/lists.ts';
import type { ServiceCall, ServiceReply } from '../../core/observation.ts';
import { nameOfRequest } from '../../core/observation.ts';
import type { Channel } from '../channel.ts';
import { forward, Playback } from './forward.ts';
import { describeRequest, namedHeaders } from './request.ts';
import { replyOfRoute, routeFor } from './routes.ts';

/** One run's HTTP backends. Each has a port of its own, since clients join paths to an origin. */
export class Services {
  readonly calls: ServiceCall[] = [];
  /** By the variable that holds it. */
  readonly addresses: Record<string, string> = {};
  private readonly servers: Server[] = [];
  private readonly ended = new AbortController();
  private playback?: Playback;

  /** Without `recorded`, this run is the one that asks the forwarded services. */
  private constructor(
    private readonly channel: Channel,
    recorded: ServiceCall[] | undefined,
  ) {
    this.playback = recorded && new Playback(recorded);
  }

  static async start(all: Record<string, Service>, channel: Channel, recorded?: ServiceCall[]): Promise<Services> {
    const services = new Services(channel, recorded);
    for (const [name, service] of Object.entries(all)) {
      const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
        services
          .answer(name, service, request)
          .then(({ status, headers, body, encoding }) =>
            response.writeHead(status, headers).end(Buffer.from(body, encoding)),
          )
          .catch((error) => {
            if (request.complete && !services.ended.signal.aborted)
              channel.troubles.push({ kind: 'service', detail: `${name}: ${messageOf(error.cause ?? error)}` });
            response.destroy();
          });
      });
      services.servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      services.addresses[name] = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    }
    return services;
  }

  /** Ends the conversation. An agent that is loaded again afterwards gets the same replies, and asks nobody. */
  finish(): ServiceCall[] {
    const calls = [...this.calls];
    this.playback ??= new Playback(calls);
    return calls;
  }

  /** Each run has other ports, which errors and links may quote. */
  withoutAddresses<Value extends object>(value: Value): Value {
    if (this.servers.length === 0) return value;
    const named = Object.entries(this.addresses).reduce((text, [name, address]) => {
      const { hostname, port } = new URL(address);
      // In the query of a link, the colon is escaped.
      return text.replace(new RegExp(`${escapeRegExp(hostname)}(?::|%3[Aa])${port}(?!\\d)`, 'g'), `‹${name}›`);
    }, JSON.stringify(value));
    return JSON.parse(named);
  }

  close(): void {
    this.ended.abort();
    for (const server of this.servers) server.close().closeAllConnections();
  }

  private async answer(name: string, service: Service, request: IncomingMessage): Promise<ServiceReply> {
    const bytes = Buffer.concat(await request.toArray());
    const turn = this.channel.currentTurn();
    const after = this.channel.modelCalls.findLast((each) => each.turn === turn && each.status !== 0)?.reply;
    const call: ServiceCall = { turn, service: name, request: describeRequest(request, bytes), after };
    if (this.calls.push(call) > LIMITS.serviceCallsPerRun)
      this.channel.onRunaway(`it sent its services more than ${LIMITS.serviceCallsPerRun} requests`);

    const route = Array.isArray(service) ? routeFor(service, call.request) : undefined;
    const compared = (Array.isArray(service) ? route : service)?.requestHeaders;
    if (compared) call.request.headers = namedHeaders(request, compared);

    if (Array.isArray(service)) {
      call.route = route && nameOfRequest(route);
      if (route) return replyOfRoute(route);
    } else {
      call.reply = this.playback
        ? this.playback.callLike(call)?.reply
        : await forward(service.forward, request, bytes, this.ended.signal);
      call.route = call.reply && 'forwarded';
      if (call.reply) return call.reply;
    }
    return replyOfRoute({
      method: call.request.method,
      path: call.request.path,
      status: 404,
      body: { error: `No route fits ${nameOfRequest(call.request)}.` },
    });
  }
}
