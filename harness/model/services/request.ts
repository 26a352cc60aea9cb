import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { unescape as percentDecoded } from 'node:querystring';
import { digestOf } from '../../core/digest.ts';
import type { JsonObject } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { groupBy } from '../../core/lists.ts';
import type { ServiceCall } from '../../core/observation.ts';

type Request = ServiceCall['request'];

const BOUNDARY = /boundary="?([^";]+)"?/;

/** What a request says, without how its client chose to encode it. */
export function describeRequest({ method = 'GET', url = '/', headers }: IncomingMessage, bytes: Buffer): Request {
  const [path = '', ...query] = url.split('?');
  return {
    method,
    path: path.split('/').map(decoded).join('/'),
    query: query.join('') === '' ? undefined : fieldsOf(query.join('?')),
    ...(bytes.length > 0 && contentOf(bytes, headers['content-type'] ?? '')),
  };
}

/** Clients add headers of their own, so only the named ones count. One that was not sent is left out. */
export function namedHeaders({ headers }: IncomingMessage, names: string[]): JsonObject {
  const wanted = names.map((name) => name.toLowerCase());
  const sent = Object.entries(headers).filter(([name]) => wanted.includes(name));
  return Object.fromEntries(
    sent.map(([name, value]) => [name, String(value).replace(BOUNDARY, 'boundary=‹boundary›')]),
  );
}

// An encoded slash is data, and must not pass for one that separates segments.
const decoded = (segment: string): string => percentDecoded(segment).replaceAll('/', '%2F');

function fieldsOf(text: string): JsonObject {
  const byName = groupBy(new URLSearchParams(text), ([name]) => name);
  return Object.fromEntries(
    [...byName].map(([name, pairs]) => [name, pairs.length === 1 ? pairs[0][1] : pairs.map(([, value]) => value)]),
  );
}

function contentOf(bytes: Buffer, type: string): Pick<Request, 'body' | 'form'> {
  const boundary = BOUNDARY.exec(type)?.[1];
  const withoutBoundary = (text: string) => (boundary ? text.replaceAll(boundary, '‹boundary›') : text);
  if (!isUtf8(bytes))
    return { body: `binary data, SHA-256 ${digestOf(withoutBoundary(bytes.toString('latin1')), 64)}` };
  const text = bytes.toString();
  // Whatever its type says, because urllib calls every body a form, and fetch every text plain.
  const json = tryParseJson(text);
  if (json !== undefined) return { body: json };
  return type.includes('x-www-form-urlencoded') ? { form: fieldsOf(text) } : { body: withoutBoundary(text) };
}
