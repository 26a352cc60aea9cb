import { asObject, type Json, type JsonObject } from '../../core/json.ts';
import { groupBy } from '../../core/lists.ts';
import type { ObservedTurn } from '../../core/observation.ts';

/** A database gives events of the same moment back in any order, so these take the order of their ids in a list. */
export function withTiesSettled(events: JsonObject[], ids: (Json | undefined)[]): JsonObject[] {
  const moments = groupBy(events, ({ timestamp }) => timestamp);
  for (const tied of moments.values()) tied.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return events.map((event) => moments.get(event.timestamp)?.shift() ?? event);
}

export const idsAsSent = (turns: ObservedTurn[]): (Json | undefined)[] =>
  turns.flatMap(({ streams = [] }) => streams.flatMap(({ items }) => items.map((item) => asObject(item).id)));
