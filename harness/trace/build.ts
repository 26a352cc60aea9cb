import { asList, asObject, asText, isObject, type JsonObject, omit } from '../core/json.ts';
import type { Observation, ObservedTurn } from '../core/observation.ts';
import { factsOfEvent } from './event-facts.ts';
import { errorInResult, missingFeatureIn } from './framework.ts';
import { Ids } from './ids.ts';
import { traceRequests } from './requests/requests.ts';
import { respell } from './spelling.ts';
import { assignPaths, outsideStep, stepsOfEvents } from './steps.ts';
import { stepsOfDelivery } from './streams/delivery.ts';
import { stepsOfStream } from './streams/index.ts';
import { factOfPeerCall } from './task-state.ts';
import type { Step, Trace, Turn } from './trace.ts';
import { splitIntoTurns } from './turns.ts';

export const eventsOf = (session: JsonObject | undefined): JsonObject[] =>
  asList(session?.events).map((event) => respell(asObject(event)));

/** The trace of a saved session by itself, for `diff`. */
export function traceSession(session: JsonObject): Trace {
  const eventsByTurn = splitIntoTurns(eventsOf(session));
  const turns = eventsByTurn.map((): ObservedTurn => ({ outcome: 'completed' }));
  return assemble({ via: 'run', session, turns, modelCalls: [], peerCalls: [] }, eventsByTurn);
}

export function traceObservation(observation: Observation): Trace {
  const { session, loadError } = observation;
  const turns: ObservedTurn[] =
    loadError === undefined ? observation.turns : [{ outcome: 'failed', detail: loadError }];
  const events = eventsOf(session);
  const counted = turns.every(({ eventCount }) => eventCount !== undefined);
  return assemble(
    { ...observation, turns },
    counted ? turns.map(({ eventCount }) => events.splice(0, eventCount)) : splitIntoTurns(events, turns.length),
  );
}

function assemble({ via, session, turns, modelCalls, peerCalls }: Observation, eventsByTurn: JsonObject[][]): Trace {
  const read = eventsByTurn.map((events) => events.map((event) => ({ event, facts: factsOfEvent(event) })));
  const calls = read.flatMap((events, turn) =>
    events.flatMap(({ event, facts }) =>
      facts.filter(({ kind }) => kind === 'call').map((fact) => ({ turn, branch: asText(event.branch), fact })),
    ),
  );
  const ids = new Ids(session ?? {}, eventsByTurn.flat(), calls);
  const continuations = continuationsOf(eventsByTurn);

  return {
    hasSession: session !== undefined,
    turns: turns.map(({ outcome, detail, streams = [] }, turn): Turn => {
      const toPeer = peerCalls
        .filter((call) => call.turn === turn)
        .map((call, index) => outsideStep(factOfPeerCall(call), 'peer', index));
      const streamed = streams.flatMap((stream) => stepsOfStream(via, stream, ids));
      // A turn that fails may have saved events that the server had no chance to send.
      const isDelivered = via === 'server' && outcome === 'completed';
      const delivery = isDelivered ? stepsOfDelivery(eventsByTurn[turn] ?? [], streams, ids) : [];
      const steps = assignPaths([...stepsOfEvents(read[turn] ?? [], ids), ...toPeer, ...streamed, ...delivery], turn);
      return {
        outcome,
        detail: detail && ids.inFailure(detail),
        steps,
        eventCount: read[turn]?.length ?? 0,
        continuesInvocation: continuations[turn],
        missingFeature: missingFeatureOf(steps, detail),
      };
    }),
    state: isObject(session?.state) ? asObject(ids.inValue(omit(session.state, ['_time']))) : undefined,
    requests: traceRequests(modelCalls, ids),
  };
}

function continuationsOf(eventsByTurn: JsonObject[][]): (boolean | undefined)[] {
  const seen = new Set<string>();
  return eventsByTurn.map((events) => {
    const ids = events.map((event) => asText(event.invocationId)).filter(Boolean);
    const continues = ids.length === 0 ? undefined : ids.some((id) => seen.has(id));
    for (const id of ids) seen.add(id);
    return continues;
  });
}

function missingFeatureOf(steps: Step[], detail = ''): string | undefined {
  const errors = steps.map((step) =>
    step.kind === 'error' ? asText(asObject(step.value).message) : errorInResult(step),
  );
  return [detail, ...errors].map(missingFeatureIn).find(Boolean);
}
