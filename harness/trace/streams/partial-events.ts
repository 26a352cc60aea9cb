import type { JsonObject } from '../../core/json.ts';
import { partsOf } from '../event-facts.ts';
import { factsOfPart } from '../parts.ts';
import { respell } from '../spelling.ts';
import type { ReadEvent } from '../steps.ts';

/** Whole events are compared in the session. Partial ones exist only in the stream. */
export function readPartialEvents(items: JsonObject[]): ReadEvent[] {
  const midReply = new Set<string>();
  return items.flatMap((item): ReadEvent[] => {
    const speaker = `${item.branch} ${item.author}`;
    if (!item.partial) {
      midReply.delete(speaker);
      return [];
    }
    const standsAlone = !midReply.has(speaker);
    // A thought does not keep the text after it apart from the reply before.
    if (partsOf(item).some(({ thought }) => !thought)) midReply.add(speaker);
    const { author, branch, content, nodeInfo } = respell(item);
    // A partial call's id may be provisional, and the session has the lasting one.
    const facts = partsOf({ content })
      .flatMap(factsOfPart)
      .map(({ callId: _, ...fact }) => fact);
    return [{ event: { author, branch, content, nodeInfo }, facts, standsAlone }];
  });
}
