import type { Json } from '../core/json.ts';
import { asList, asObject, asText, isObject, mapStrings, mapValues, omit, valueAt } from '../core/json.ts';
import { byText, groupBy } from '../core/lists.ts';
import type { ModelCall, Observation } from '../core/observation.ts';
import { isOnOrAbove } from '../core/position.ts';
import { traceObservation } from '../trace/build.ts';
import { branchesOfAgents, inBranchOrder } from '../trace/requests/concurrent-quotes.ts';
import { speakerIn } from '../trace/requests/history.ts';
import { inSettledOrder } from '../trace/service-requests.ts';
import { isOutside } from '../trace/steps.ts';
import { contentOf, frameworksUuidsOf, UUID_PATTERN, withContent } from './content.ts';

/**
 * The same run without what the frameworks leave to chance: the order of concurrent work, their ids and their clocks.
 * Two settled runs of one agent differ only where the agent does.
 */
export function settled(observation: Observation): Observation {
  return withNumberedIds(withRequestsInOrder(withEventsInOrder(observation)));
}

function withEventsInOrder(observation: Observation): Observation {
  const { session, turns } = observation;
  const inOrder = (events: Json[]) =>
    inLaneOrder(events.map(asObject), (event) =>
      asText(event.branch ?? valueAt(event, ['metadata', 'adk_branch'])),
    ).map((event) => omit(event, ['timestamp']));
  const events = [...asList(session?.events)];
  const byTurn = turns.map(({ eventCount = 0 }) => events.splice(0, eventCount));
  const state = Object.entries(asObject(session?.state)).sort(([a], [b]) => byText(a, b));
  return {
    ...observation,
    session: session && {
      ...session,
      ...(isObject(session.state) && { state: Object.fromEntries(state) }),
      events: [...byTurn, events].flatMap(inOrder),
    },
    turns: turns.map((turn) => ({
      ...turn,
      streams: turn.streams?.map((stream) => ({ ...stream, items: inOrder(stream.items) })),
    })),
  };
}

function withRequestsInOrder(observation: Observation): Observation {
  const { turns, requests, hasSession, outline } = traceObservation(observation);
  const branchOf = branchesOfAgents(
    turns.flatMap(({ steps }) => steps),
    outline,
  );
  const laneOf = ({ turn, reply }: ModelCall) => {
    const request = requests.find((each) => each.turn === turn && each.reply === reply);
    if (!request) return '';
    if (!hasSession) return branchOf(request.instruction.name ?? '');
    // Agents that are used as tools save nothing, and run side by side when they are called together.
    const { branch } = request.position;
    return request.isAnswerSaved ? branch : [branch, `tool ${request.agent}`].filter(Boolean).join('.');
  };
  const withQuotesInOrder = (call: ModelCall): ModelCall => {
    const { contents } = call.request;
    if (!Array.isArray(contents)) return call;
    return {
      ...call,
      request: { ...call.request, contents: inBranchOrder(contents.map(asObject), speakerIn, branchOf) },
    };
  };
  const byTurn = <Call extends { turn: number }>(calls: Call[]) => [...groupBy(calls, ({ turn }) => turn)];
  return {
    ...observation,
    modelCalls: byTurn(observation.modelCalls).flatMap(([, calls]) =>
      inLaneOrder(calls, laneOf).map(withQuotesInOrder),
    ),
    serviceCalls:
      observation.serviceCalls &&
      byTurn(observation.serviceCalls).flatMap(([turn, calls]) =>
        inSettledOrder(
          calls,
          turns[turn]?.steps.filter((step) => !isOutside(step)) ?? [],
          requests.filter((request) => request.turn === turn),
        ),
      ),
  };
}

/** Of the orders in which the items could have happened, the one that always lets the first lane by name go first. */
function inLaneOrder<Item>(items: Item[], laneOf: (item: Item) => string): Item[] {
  const waiting = items.map((item) => ({ item, lane: laneOf(item) }));
  const nameOf = (lane: string) => lane.replaceAll(new RegExp(UUID_PATTERN, 'g'), '');
  return items.map(() => {
    const passed = new Set<string>();
    let next = 0;
    for (const [index, { lane }] of waiting.entries()) {
      const isFree = [...passed].every((other) => !isOnOrAbove(lane, other) && !isOnOrAbove(other, lane));
      if (isFree && byText(nameOf(lane), nameOf(waiting[next]?.lane ?? '')) < 0) next = index;
      if (lane === '') break;
      passed.add(lane);
    }
    return waiting.splice(next, 1)[0]?.item as Item;
  });
}

function withNumberedIds(observation: Observation): Observation {
  const numbered = new Map(
    frameworksUuidsOf(observation).map((id, index) => [
      id,
      `00000000-0000-4000-a000-${String(index + 1).padStart(12, '0')}`,
    ]),
  );
  const content = mapStrings(contentOf(observation), (text) =>
    text
      .replaceAll(new RegExp(UUID_PATTERN, 'g'), (id) => numbered.get(id) ?? id)
      .replaceAll(/(?<=\(error_id: )[\da-f]+(?=\))/g, '0'),
  );
  return withContent(observation, withProtobufMapsInOrder(withSetsInOrder(content)));
}

/** adk-python keeps these ids in a set, whose order follows from the ids. */
function withSetsInOrder(value: Json, key?: string): Json {
  if (Array.isArray(value))
    return key === 'longRunningToolIds' ? value.toSorted() : value.map((item) => withSetsInOrder(item));
  return isObject(value) ? mapValues(value, withSetsInOrder) : value;
}

/** adk-python passes A2A metadata and data parts through protobuf, whose maps have another order in each process. */
function withProtobufMapsInOrder(value: Json, isWithin = false): Json {
  if (Array.isArray(value)) return value.map((item) => withProtobufMapsInOrder(item, isWithin));
  if (!isObject(value)) return value;
  const opens = (key: string) =>
    key.startsWith('a2a:') ||
    (key === 'data' && value.kind === 'data') ||
    (key === 'metadata' && Object.keys(asObject(value.metadata)).some((each) => /^adk_|^https:/.test(each)));
  const entries = Object.entries(
    mapValues(value, (item, key) => withProtobufMapsInOrder(item, isWithin || opens(key))),
  );
  return Object.fromEntries(isWithin ? entries.sort(([a], [b]) => byText(a, b)) : entries);
}
