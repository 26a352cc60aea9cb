import { asObject, asText, type JsonObject } from '../core/json.ts';
import { partsOf } from '../trace/event-facts.ts';
import { respell } from '../trace/spelling.ts';
import { authorOf } from '../trace/turns.ts';

export const callsIn = (event: JsonObject): JsonObject[] =>
  partsOf(event).flatMap(({ functionCall }) => (functionCall ? [asObject(functionCall)] : []));

export const responsesIn = (event: JsonObject): JsonObject[] =>
  partsOf(event).flatMap(({ functionResponse }) => (functionResponse ? [asObject(functionResponse)] : []));

/** Whether both speak of one call. Eval files often leave ids out, and then the name has to do. */
export const isSameCall = (a: JsonObject, b: JsonObject): boolean => (a.id && b.id ? a.id === b.id : a.name === b.name);

/** The call that a confirmation request asks about. */
export const gatedCall = (request: JsonObject): JsonObject =>
  asObject(respell(asObject(request.args)).originalFunctionCall);

export function namesAnsweredByUser(events: JsonObject[]): Set<string> {
  const responses = events.filter((event) => authorOf(event) === 'user').flatMap(responsesIn);
  return new Set(responses.map(({ name }) => asText(name)));
}
