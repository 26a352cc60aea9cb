import { asObject, isObject, type Json, type JsonObject, mapValues, sameJson } from '../core/json.ts';
import type { RouteResponse } from '../core/observation.ts';
import { factsOfEvent } from './event-facts.ts';
import type { Ids } from './ids.ts';
import { respell } from './spelling.ts';
import { outsideStep } from './steps.ts';
import type { Step } from './trace.ts';
import { authorOf } from './turns.ts';

/** What a route answered. The events in it are compared as the session's, so here it only counts which ones they are. */
export function stepOfResponse({ request, status, body }: RouteResponse, saved: JsonObject[][], ids: Ids): Step {
  const summarised = (value: Json): Json => {
    if (!Array.isArray(value)) return isObject(value) ? mapValues(value, summarised) : value;
    const isEvents = value.length > 0 && value.every(isEvent);
    return isEvents ? summaryOf(value.map(asObject).map(respell), saved) : value.map(summarised);
  };
  const value = ids.inValue({ status, body: summarised(body) });
  return outsideStep({ kind: 'response', name: request, value }, 'route', 0);
}

const isEvent = (value: Json): boolean => isObject(value) && ['author', 'timestamp'].every((key) => key in value);

const contentOf = (event: JsonObject): Json => [
  authorOf(event),
  ...factsOfEvent(event)
    .filter(({ kind }) => kind !== 'field')
    .map(({ kind, name, value }) => ({ [[kind, name].join(' ').trim()]: value })),
];

/** Events that are exactly what a turn saved become its label. Any other is given by its author and content. */
function summaryOf(events: JsonObject[], saved: JsonObject[][]): Json[] {
  const stretches = saved.flatMap((own, turn) => [
    { label: `‹the events of turn ${turn + 1}›`, own },
    { label: `‹the events of turn ${turn + 1}, after its first›`, own: own.slice(1) },
  ]);
  const summary: Json[] = [];
  for (let next = 0; next < events.length; ) {
    const isNext = (event: JsonObject, index: number) => {
      const given = events[next + index];
      return given !== undefined && given.id === event.id && sameJson(contentOf(given), contentOf(event));
    };
    const stretch = stretches.find(({ own }) => own.length > 0 && own.every(isNext));
    summary.push(stretch?.label ?? contentOf(asObject(events[next])));
    next += stretch?.own.length ?? 1;
  }
  return summary;
}
