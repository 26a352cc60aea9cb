import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import mime from 'mime';
import type { Handover, Query, Surface } from '../core/case.ts';
import type { JsonObject } from '../core/json.ts';
import { LIMITS, megabytes } from '../core/limits.ts';
import type { Side } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import type { WrittenQuery } from './query-schema.ts';
import type { Source } from './validate.ts';

/** The surfaces that can carry each key of a query, besides `server`. */
const ALSO_CARRIED_BY: Record<string, Surface[]> = {
  parts: ['a2a'],
  stateDelta: [],
  user: ['ag-ui'],
  handoverFrom: ['run'],
};

export const isHandover = (query: WrittenQuery): boolean => typeof query === 'object' && 'handoverFrom' in query;

/** A case's turns, and the hand-over between them, which is no turn. Files are looked for from `folder`. */
export function readQueries(
  source: Source,
  written: WrittenQuery[],
  folder: string,
): { queries: Query[]; handover?: Handover } {
  const queries = written.flatMap((query, index): Query[] =>
    isHandover(query) ? [] : [toQuery(query, { source, index, folder })],
  );
  const [after, another] = [...written.keys()].filter((index) => isHandover(written[index] ?? ''));
  if (after === undefined) return { queries };
  if (another !== undefined)
    throw source.error(['queries', another], 'a case has one hand-over at most.\nWrite a case for each.');
  if (after === 0 || after === queries.length)
    throw source.error(
      ['queries', after],
      'a hand-over needs a turn before it and one after it.\nPut it between two queries.',
    );
  return { queries, handover: { from: (written[after] as { handoverFrom: Side }).handoverFrom, after } };
}

interface Place {
  source: Source;
  index: number;
  folder: string;
}

function toQuery(query: WrittenQuery, place: Place): Query {
  if (typeof query === 'string' || Array.isArray(query)) return query;
  const { text, parts, stateDelta, fresh, user, state, request, body, rewind } = query;
  if (text !== undefined && !stateDelta) return text;
  if (text !== undefined || parts)
    return { parts: (parts ?? [text ?? '']).map((part) => toPart(part, place)), stateDelta };
  if (request !== undefined)
    return { request: request.trim().replace(/^\w+\s+/, (method) => `${method.trim().toUpperCase()} `), body };
  if (rewind !== undefined) return { rewind };
  return fresh === undefined ? [query] : { fresh: [fresh].flat(), user, state };
}

function toPart(part: string | JsonObject, { source, index, folder }: Place): JsonObject {
  if (typeof part === 'string') return { text: part };
  if (typeof part.file !== 'string') return part;
  const file = resolve(folder, part.file.replaceAll('\\', '/'));
  const stats = statSync(file, { throwIfNoEntry: false });
  const refuse = (cause: string) => source.error(['queries', index, 'parts'], cause);
  if (!stats?.isFile()) throw refuse(`there is no file ${shownPath(file)}.\nGive its path from the case's folder.`);
  if (stats.size > LIMITS.suiteFileBytes)
    throw refuse(`${shownPath(file)} is larger than ${megabytes(LIMITS.suiteFileBytes)}.\nSend a smaller file.`);
  const mimeType = part.mimeType ?? mime.getType(file) ?? 'application/octet-stream';
  return { inlineData: { mimeType, data: readFileSync(file, 'base64'), displayName: part.displayName } };
}

/** Refuses a query that one of the case's surfaces cannot send. */
export function checkCarried(source: Source, written: WrittenQuery[], surfaces: Surface[]): void {
  for (const [index, query] of written.entries()) {
    if (typeof query === 'string') continue;
    const keys = Object.keys(query);
    if (surfaces.includes('run') && keys.some((key) => key !== 'text' && key !== 'handoverFrom'))
      throw source.error(
        ['queries', index],
        'a replay file carries only text, so this query cannot go through `adk run`.\nWrite:  via: server',
      );
    for (const key of keys) {
      const other = surfaces.find(
        (surface) => surface !== 'server' && ALSO_CARRIED_BY[key]?.includes(surface) === false,
      );
      if (other)
        throw source.error(['queries', index, key], `"${key}" cannot be sent via ${other}.\nWrite:  via: server`);
    }
  }
}
