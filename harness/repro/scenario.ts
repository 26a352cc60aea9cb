import type { Case, Query } from '../core/case.ts';
import { asList, asObject, type Json, type JsonObject, valueAt } from '../core/json.ts';
import { isCacheCall, type Observation } from '../core/observation.ts';
import { replyOfRoute, routeFor } from '../model/services/routes.ts';
import { resolveAnswers } from '../surfaces/server/pending.ts';

/** What a case needs that the script of a repro does not provide. */
export function unsupportedIn(
  { via, handover, store, peer }: Case,
  observations: Observation[] = [],
): string | undefined {
  const calls = observations.flatMap(({ modelCalls }) => modelCalls);
  const needs = [
    via === 'ag-ui' && 'an AG-UI adapter',
    handover && 'a hand-over',
    store && 'a database',
    peer && 'a remote A2A agent',
    calls.some(isCacheCall) && 'context caches',
    calls.some(({ request }) => request.interactionsApi) && 'the Interactions API',
  ];
  return needs.find((each) => typeof each === 'string');
}

/** One side's part of scenario.json: what it was sent, and what the model and the services answered it. */
export function scriptOf(testCase: Case, observation: Observation): object {
  return {
    state: testCase.state,
    turns: testCase.queries.map((query, index) => turnOf(query, index, testCase, observation)),
    replies: observation.modelCalls.map(({ status, responses, reply, request }) => {
      const { when, asked, delay } = testCase.model[reply ?? -1] ?? {};
      // A port may word a condition's text otherwise.
      const ifSent = (text?: string) =>
        JSON.stringify(request).includes(JSON.stringify(text ?? '').slice(1, -1)) ? text : undefined;
      return { when: ifSent(when), asked: ifSent(asked), delay, status: status || 200, responses };
    }),
    services: Object.fromEntries(
      Object.keys(testCase.services ?? {}).map((name) => [name, serviceRepliesOf(name, testCase, observation)]),
    ),
  };
}

function turnOf(query: Query, index: number, { queries }: Case, observation: Observation): object {
  if (typeof query === 'string') return { parts: [{ text: query }] };
  if (!Array.isArray(query) && !('rewind' in query)) return query;
  const opened = queries.slice(0, index).findLastIndex((each) => typeof each === 'object' && 'fresh' in each);
  const eventsBefore = (turn: number) =>
    asList(observation.session?.events).slice(countBefore(opened, observation), countBefore(turn, observation));
  if (!Array.isArray(query))
    return {
      request: 'POST /apps/{app}/users/{user}/sessions/{session}/rewind',
      body: { rewindBeforeInvocationId: '{invocation}' },
      event: eventsBefore(query.rewind - 1).length,
    };
  const events = eventsBefore(index);
  const responses = resolveAnswers(query, { events });
  if (!Array.isArray(responses)) return { skipped: `no pending call fits ${JSON.stringify(responses)}` };
  return {
    parts: responses.map(({ id, name, response }) => ({ answer: { name, ...placeOfCall(id, events), response } })),
  };
}

const countBefore = (turn: number, { turns }: Observation): number =>
  turns.slice(0, Math.max(0, turn)).reduce((sum, { eventCount = 0 }) => sum + eventCount, 0);

function placeOfCall(id: string, events: Json[]): { tool?: Json; nth: number } {
  const calls = events
    .flatMap((event) => asList(valueAt(event, ['content', 'parts'])))
    .map((part) => asObject(asObject(part).functionCall));
  const toolOf = (call?: JsonObject) => valueAt(call, ['args', 'originalFunctionCall', 'name']);
  const own = calls.findLast((call) => call.id === id);
  const alike = calls.filter((call) => call.name === own?.name && toolOf(call) === toolOf(own));
  return { tool: toolOf(own), nth: alike.findLastIndex((call) => call.id === id) + 1 };
}

function serviceRepliesOf(name: string, { services = {} }: Case, { serviceCalls = [] }: Observation): object[] {
  const service = services[name];
  return serviceCalls
    .filter((call) => call.service === name)
    .flatMap(({ request: { method, path }, reply }) => {
      const scripted = Array.isArray(service) ? routeFor(service, { method, path }) : undefined;
      const answer = reply ?? (scripted && replyOfRoute(scripted));
      return answer ? { method, path, ...answer } : [];
    });
}
