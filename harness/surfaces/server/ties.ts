import { asObject, type JsonObject } from '../../core/json.ts';
import { groupBy } from '../../core/lists.ts';
import type { ObservedTurn } from '../../core/observation.ts';

/** A database gives events of the same moment back in any order, so these take the order in which they were sent. */
export function withTiesSettled(events: JsonObject[], turns: ObservedTurn[]): JsonObject[] {
  const sent = turns.flatMap(({ streams = [] }) =>
    streams.flatMap(({ items }) => items.map((item) => asObject(item).id)),
  );
  const moments = groupBy(events, ({ timestamp }) => timestamp);
  for (const tied of moments.values()) tied.sort((a, b) => sent.indexOf(a.id) - sent.indexOf(b.id));
  return events.map((event) => moments.get(event.timestamp)?.shift() ?? event);
}
