import { asList, asObject, asText, type Json, type JsonObject } from '../core/json.ts';
import { uniqueBy } from '../core/lists.ts';
import { camelCase, isEmpty, respell } from '../trace/spelling.ts';
import { authorOf } from '../trace/turns.ts';
import { hasModelsMarks } from './event-replies.ts';

/** Ids, times and counts. Every run makes its own, so nobody misses them. */
const BOOKKEEPING = new Set([
  ...['id', 'evalId', 'evalSetId', 'invocationId', 'sessionId', 'userId', 'appName', 'invocationIndex', 'toolUseIndex'],
  ...['timestamp', 'creationTimestamp', 'lastUpdateTime', 'duration', 'modelDuration', 'toolDuration'],
  ...['usageMetadata', 'modelVersion', 'role', '$schema'],
]);

/** What a model says beside its parts. The rest of an agent's event is the framework's work, which a run does again. */
const BESIDE_PARTS = new Set(['groundingMetadata', 'citationMetadata', 'logprobsResult', 'finishReason']);

export function droppedWarning(fields: string[]): string[] {
  return fields.length > 0 ? [`These fields are dropped: ${uniqueBy(fields, camelCase).join(', ')}.`] : [];
}

/** The keys that hold something and are not among those `kept`, spelt as in the file. */
export function droppedKeys(fields: JsonObject, kept: string[]): string[] {
  return Object.keys(fields).filter((key) => {
    const [name, value] = [camelCase(key), fields[key]];
    // In state, even null is a value.
    const holdsNothing = isEmpty(value) || (/state/i.test(name) ? value === null : isBlank(value));
    return !holdsNothing && !kept.includes(name) && !BOOKKEEPING.has(name);
  });
}

const isBlank = (value: Json | undefined): boolean =>
  typeof value === 'object' ? Object.values(value ?? {}).every(isBlank) : value === '';

/** A query carries text, or the name and response of an answer. */
export function droppedFromUsersPart(part: JsonObject): string[] {
  const key = part.function_response ? 'function_response' : 'functionResponse';
  return [
    ...droppedKeys(part, ['text', 'functionResponse']),
    ...droppedKeys(asObject(part[key]), ['name', 'response']).map((inner) => `${key}.${inner}`),
  ];
}

export function droppedFromSession(session: JsonObject): string[] {
  const fromEvents = asList(session.events)
    .map(asObject)
    .flatMap((saved) => {
      const event = respell(saved);
      if (authorOf(event) === 'user') return droppedFromUsersEvent(saved).map((key) => `the user's ${key}`);
      if (!hasModelsMarks(event)) return [];
      return droppedKeys(saved, asText(event.finishReason) === 'STOP' ? ['finishReason'] : [])
        .filter((key) => BESIDE_PARTS.has(camelCase(key)))
        .map((key) => `the model's ${key}`);
    });
  return [...droppedKeys(session, ['events', 'state']), ...fromEvents];
}

function droppedFromUsersEvent(event: JsonObject): string[] {
  return [
    ...asList(asObject(event.content).parts).map(asObject).flatMap(droppedFromUsersPart),
    ...droppedKeys(asObject(event.actions), []),
    ...droppedKeys(event, ['author', 'content', 'actions', 'branch', 'nodeInfo', 'isolationScope']),
  ];
}
