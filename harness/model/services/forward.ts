import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { sameJson } from '../../core/json.ts';
import type { ServiceCall, ServiceReply } from '../../core/observation.ts';

const OF_THE_CONNECTION = [
  'host',
  'connection',
  'keep-alive',
  'content-length',
  'content-encoding',
  'transfer-encoding',
];
// A reply is kept in raw files and baselines, which should hold neither secrets nor the time.
const NOT_KEPT = [...OF_THE_CONNECTION, 'set-cookie', 'date'];

export async function forward(
  base: string,
  { method, url, headers }: IncomingMessage,
  bytes: Buffer,
  signal: AbortSignal,
): Promise<ServiceReply> {
  const passed = Object.entries(headers).filter(([name]) => !OF_THE_CONNECTION.includes(name));
  const response = await fetch(base.replace(/\/+$/, '') + url, {
    method,
    headers: passed.map(([name, value]): [string, string] => [name, String(value)]),
    body: bytes.length > 0 ? new Uint8Array(bytes) : undefined,
    redirect: 'manual',
    signal,
  });
  const body = Buffer.from(await response.arrayBuffer());
  return {
    status: response.status,
    headers: Object.fromEntries([...response.headers].filter(([name]) => !NOT_KEPT.includes(name))),
    ...(isUtf8(body) ? { body: body.toString() } : { body: body.toString('base64'), encoding: 'base64' }),
  };
}

/** Gives a run the replies that the reference got. A request need not be the same, since it is compared anyway. */
export class Playback {
  private readonly used = new Set<ServiceCall>();

  constructor(private readonly recorded: ServiceCall[]) {}

  callLike({ service, request }: ServiceCall): ServiceCall | undefined {
    const own = this.recorded.filter(
      (each) => each.reply && each.service === service && each.request.method === request.method,
    );
    const unused = own.filter((each) => !this.used.has(each));
    const isSame = (each: ServiceCall) => sameJson(each.request, request);
    const found =
      unused.find(isSame) ??
      unused.find((each) => each.request.path === request.path) ??
      unused.find((each) => shapeOf(each.request.path) === shapeOf(request.path)) ??
      own.findLast(isSame);
    if (found) this.used.add(found);
    return found;
  }
}

/** A path may hold an id that the run has made up. */
const shapeOf = (path: string): string => path.replaceAll(/[^/]*\d[^/]*/g, '*');
