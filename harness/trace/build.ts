import type { Surface } from '../core/case.ts';
import { asList, asObject, asText, isObject, type JsonObject, omit } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import type { Observation, ObservedTurn } from '../core/observation.ts';
import { attachArtifacts } from './artifacts.ts';
import { factsOfEvent } from './event-facts.ts';
import { SESSION_NOTES } from './framework.ts';
import { Ids } from './ids.ts';
import { placeInTurn } from './positions.ts';
import { agentDeclaring, agentInstructedBy } from './requests/asking-agent.ts';
import { branchesOfAgents } from './requests/concurrent-quotes.ts';
import { inScriptOrder, traceRequest } from './requests/requests.ts';
import { stepOfResponse } from './route-response.ts';
import { stepsOfServiceCalls } from './service-requests.ts';
import { respell } from './spelling.ts';
import { assignPaths, isOutside, isStateWrite, outsideStep, scriptEndsIn, stepsOfEvents } from './steps.ts';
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
  return { ...assemble({ via: 'run', session, turns, modelCalls: [], peerCalls: [] }, eventsByTurn), via: undefined };
}

/** `sortName` is what an agent's branch is sorted by, where the two sides name it differently. */
export function traceObservation(observation: Observation, sortName?: (branch: string) => string): Trace {
  const { session, loadError } = observation;
  const turns: ObservedTurn[] =
    loadError === undefined ? observation.turns : [{ outcome: 'failed', detail: loadError }];
  const events = eventsOf(session);
  const counted = turns.every(({ eventCount }) => eventCount !== undefined);
  return assemble(
    { ...observation, turns },
    counted ? turns.map(({ eventCount }) => events.splice(0, eventCount)) : splitIntoTurns(events, turns.length),
    sortName,
  );
}

function assemble(
  observation: Observation,
  eventsByTurn: JsonObject[][],
  sortName = (branch: string) => branch,
): Trace {
  const { via, session, turns, modelCalls, peerCalls, outline, initialState, metadata, tables, handover } = observation;
  const read = eventsByTurn.map((events) => events.map((event) => ({ event, facts: factsOfEvent(event) })));
  const calls = read.flatMap((events, turn) =>
    events.flatMap(({ event, facts }) =>
      facts.filter(({ kind }) => kind === 'call').map((fact) => ({ turn, branch: asText(event.branch), fact })),
    ),
  );
  const ids = new Ids(session ?? {}, eventsByTurn.flat(), calls);
  const continuations = continuationsOf(eventsByTurn);

  const stepsByTurn = turns.map(({ outcome, streams = [], response }, turn) => {
    const toPeer = peerCalls
      .filter((call) => call.turn === turn)
      .map((call, index) =>
        outsideStep(factOfPeerCall(call, peerCalls.slice(0, peerCalls.indexOf(call)), ids), 'peer', index),
      );
    const streamed = streams.flatMap((stream) => stepsOfStream(via, stream, ids));
    // A turn that fails may have saved events that the server had no chance to send. Before a hand-over, another server sent them.
    const isDelivered = via === 'server' && outcome === 'completed' && !response && turn >= (handover?.after ?? 0);
    const answered = response ? [stepOfResponse(response, eventsByTurn, ids)] : [];
    const delivery = isDelivered ? stepsOfDelivery(eventsByTurn[turn] ?? [], streams, ids) : [];
    return assignPaths(
      [...stepsOfEvents(read[turn] ?? [], ids), ...toPeer, ...streamed, ...delivery, ...answered],
      turn,
    );
  });
  const branchOf = branchesOfAgents(modelCalls.length > 0 ? stepsByTurn.flat() : [], outline);
  const requests = modelCalls.map((call) => traceRequest(call, ids, (agent) => sortName(branchOf(agent))));
  for (const request of requests)
    request.agent =
      request.instruction.name ??
      agentInstructedBy(request.instruction.text, outline) ??
      agentDeclaring(Object.keys(request.tools), outline);
  const requestsByTurn = groupBy(requests, ({ turn }) => turn);

  return {
    via,
    outline,
    initialState,
    metadata,
    a2aExecutor: observation.a2aExecutor,
    tables,
    handover,
    hasSession: session !== undefined,
    artifacts: session && observation.artifacts && attachArtifacts(observation.artifacts, stepsByTurn.flat(), ids),
    turns: turns.map(({ outcome, detail, loggedCause, runtime, seeded, user }, turn): Turn => {
      const own = stepsByTurn[turn] ?? [];
      const sent = (observation.serviceCalls ?? []).filter((call) => call.turn === turn);
      const toServices = stepsOfServiceCalls(
        sent,
        own.filter((step) => !isOutside(step)),
        requestsByTurn.get(turn) ?? [],
        ids,
      );
      const steps = [...own, ...assignPaths(toServices, turn)];
      return {
        outcome,
        detail: detail && ids.inFailure(detail),
        ...(loggedCause && { loggedCause: ids.inFailure(loggedCause) }),
        steps,
        ...(runtime && { runtime }),
        ...(seeded && { seeded, user }),
        eventCount: read[turn]?.length ?? 0,
        continuesInvocation: continuations[turn],
        position: placeInTurn(
          turn,
          steps,
          requestsByTurn.get(turn) ?? [],
          scriptEndsIn(read[turn] ?? [], ids),
          outline,
        ),
      };
    }),
    state: isObject(session?.state)
      ? asObject(ids.inValue(withoutBookkeeping(session.state, via, stepsByTurn.flat())))
      : undefined,
    requests: inScriptOrder(requests),
  };
}

/** `adk run` adds the time to the first state, and the web UI its own notes. A key that an agent wrote is its own. */
function withoutBookkeeping(state: JsonObject, via: Surface, steps: Step[]): JsonObject {
  const isTime = /^(\d{4}-\d\d-\d\dT|‹)/.test(asText(state._time));
  const isWritten = steps.some((step) => isStateWrite(step) && step.name === '_time');
  return omit(state, [SESSION_NOTES, ...(via === 'run' && isTime && !isWritten ? ['_time'] : [])]);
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
