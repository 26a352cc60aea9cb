import { asList, asObject, asText, canonical, type JsonObject, sameJson } from '../../core/json.ts';
import { counter, groupBy } from '../../core/lists.ts';
import type { Stream } from '../../core/observation.ts';
import { factsOfEvent, partsOf } from '../event-facts.ts';
import type { Ids } from '../ids.ts';
import { respell } from '../spelling.ts';
import { outsideStep } from '../steps.ts';
import type { Fact, Step } from '../trace.ts';
import { authorOf } from '../turns.ts';

export const ONLY_SENT = 'onlySent';
export const ONLY_SAVED = 'onlySaved';

/**
 * A server sends its client the events that it saves, and those are compared in the session. These steps are the
 * exceptions: what the client got that the session lacks, and the reverse.
 */
export function stepsOfDelivery(saved: JsonObject[], streams: Stream[], ids: Ids): Step[] {
  const sent = streams.flatMap(({ items }) => items.map((item) => respell(asObject(item))));
  const [sentFacts = [], savedFacts = []] = [sent, saved].map((events) =>
    events.filter((event) => !event.partial && authorOf(event) !== 'user').flatMap(contentOf),
  );
  const stepsOf = (name: string, list: JsonObject[]): Fact[] =>
    list.map((item) => ({ kind: 'delivery', name, value: ids.inValue(item) }));
  return [
    ...stepsOf(ONLY_SENT, surplus(sentFacts, savedFacts)),
    ...stepsOf(ONLY_SAVED, surplus(savedFacts, sentFacts)),
    ...stepsOf('sentOtherwise', sentOtherwise(sent, saved)),
  ].map((fact, index) => outsideStep(fact, 'server', -1 - index));
}

// Keys under `temp:` reach the client, and are not meant to be saved.
const contentOf = (event: JsonObject): JsonObject[] =>
  factsOfEvent(event)
    .filter(({ kind, name }) => kind !== 'field' && kind !== 'empty' && !(kind === 'state' && name.startsWith('temp:')))
    .map(({ kind, name, value }) => ({ author: authorOf(event), kind, name, value }));

function surplus(items: JsonObject[], others: JsonObject[]): JsonObject[] {
  const available = groupBy(others, canonical);
  const occurrence = counter();
  return items.filter((item) => occurrence(canonical(item)) >= (available.get(canonical(item))?.length ?? 0));
}

/** A client answers a call by its id, and shows an event by its role and branch. */
function sentOtherwise(sent: JsonObject[], saved: JsonObject[]): JsonObject[] {
  const framingOf = (event: JsonObject): JsonObject => ({
    role: asObject(event.content).role,
    branch: event.branch,
    calls: partsOf(event).flatMap(
      ({ functionCall, functionResponse }) => asText(asObject(functionCall ?? functionResponse).id) || [],
    ),
    longRunning: asList(event.longRunningToolIds).toSorted(),
  });
  const byId = groupBy(saved, ({ id }) => id);
  return sent.flatMap((event) => {
    const [original, another] = byId.get(event.id) ?? [];
    if (!original || another || event.partial || !event.content) return [];
    // Several conversations at once are told apart by a branch that the harness adds.
    const [ours, theirs] = [
      framingOf(event),
      framingOf({ ...original, branch: asText(original.branch).replace(/^request_\d+\.?/, '') || undefined }),
    ];
    return Object.keys(ours)
      .filter((key) => !sameJson(ours[key], theirs[key]))
      .map((key) => ({ author: authorOf(event), [key]: ours[key] ?? null }));
  });
}
