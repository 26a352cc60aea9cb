import { asObject, asText, type JsonObject } from '../../core/json.ts';
import { partsOf } from '../event-facts.ts';
import { factsOfPart } from '../parts.ts';
import { respell } from '../spelling.ts';
import type { ReadEvent } from '../steps.ts';

/** Whole events are compared in the session. Partial ones exist only in the stream. */
export function readPartialEvents(items: JsonObject[]): ReadEvent[] {
  return items
    .map(respell)
    .filter(({ partial }) => partial)
    .map(({ author, branch, content, nodeInfo }) => ({
      // The session has the run numbers. Here they would only decide which pieces of text are joined.
      event: { author, branch, content, nodeInfo: { path: asText(asObject(nodeInfo).path).replaceAll(/@\d+/g, '') } },
      // A partial call's id may be provisional, and the session has the lasting one.
      facts: partsOf({ content })
        .flatMap(factsOfPart)
        .map(({ callId: _, ...fact }) => fact),
    }));
}
