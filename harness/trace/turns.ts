import { asList, asObject, asText, type JsonObject, sameJson } from '../core/json.ts';
import { partsOf } from './event-facts.ts';

/**
 * Splits respelled events at the user's messages. The frameworks also write events in the user's name, such as an agent
 * node's input or a task's result, and those open no turn.
 */
export function splitIntoTurns(events: JsonObject[], queryCount = Number.POSITIVE_INFINITY): JsonObject[][] {
  const turns: JsonObject[][] = [];
  const unanswered = new Set<string>();
  for (const [index, event] of events.entries()) {
    const current = turns.at(-1);
    const opens =
      !current || (turns.length < queryCount && isFromUser(event) && !isNodeInput(events, index, unanswered.size > 0));
    if (opens) turns.push([event]);
    else current.push(event);

    for (const id of asList(event.longRunningToolIds)) unanswered.add(asText(id));
    if (opens) for (const part of partsOf(event)) unanswered.delete(asText(asObject(part.functionResponse).id));
  }
  return turns;
}

export const authorOf = (event: JsonObject): string =>
  asText(event.author) || (asObject(event.content).role === 'user' ? 'user' : '');

const pathOf = (event: JsonObject | undefined): string => asText(asObject(event?.nodeInfo).path);

const isFromUser = (event: JsonObject): boolean =>
  authorOf(event) === 'user' && partsOf(event).length > 0 && !pathOf(event);

function isNodeInput(events: JsonObject[], index: number, awaitsAnswer: boolean): boolean {
  const [previous, event] = [events[index - 1] ?? {}, events[index] ?? {}];
  if (!event.invocationId || event.invocationId !== previous.invocationId) return false;
  // A user may also send a silent task the same words twice.
  if (authorOf(previous) === 'user' && sameJson(previous.content, event.content))
    return previous.isolationScope === undefined;
  if (partsOf(event).some((part) => part.functionResponse)) return false;

  // adk-python marks a message that it routes to an unfinished task.
  if (event.isolationScope !== undefined && previous.isolationScope === undefined) return false;
  // adk-python resumes an invocation with the user's text when a task agent, or a request for input, waits for it.
  const taskWaits = previous.isolationScope !== undefined && previous.output === undefined;
  const resumes = (awaitsAnswer || taskWaits) && /^[^./]*@/.test(pathOf(previous) || asText(previous.isolationScope));
  return !resumes && (event.branch !== undefined || pathOf(previous) !== '' || authorOf(previous) === 'user');
}
