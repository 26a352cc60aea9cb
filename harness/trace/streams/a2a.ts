import { asList, asObject, asText, type Json, type JsonObject } from '../../core/json.ts';
import { withoutAdkKeys } from '../framework.ts';
import { factsOfPart, type PartFact } from '../parts.ts';
import { camelCase, respell } from '../spelling.ts';
import type { ReadEvent } from '../steps.ts';
import { respellTaskState } from '../task-state.ts';

// adk-python gives the client a random id in place of an exception's text.
const ERROR_ID = /(?<=^Agent execution failed\. \(error_id: )[\da-f]+(?=\)$)/;

/**
 * Reads a task's stream. Content is credited to what carried it: an `update`, an `artifact`, or the `last-status`. How
 * often a state is repeated follows from the content, so the states before the last are listed once each.
 */
export function readTaskEvents(items: JsonObject[]): ReadEvent[] {
  const statuses = items.filter(({ status }) => status !== undefined);
  const last = statuses.at(-1);
  const carried = withoutReplacedChunks(items).flatMap((item): ReadEvent[] => {
    const author = item.artifact
      ? 'artifact'
      : item === last
        ? 'last-status'
        : item.kind === 'message'
          ? 'message'
          : 'update';
    const holder = asObject(
      item.artifact ?? asObject(item.status).message ?? (item.kind === 'message' ? item : undefined),
    );
    // The status `submitted` may echo the request.
    const facts =
      holder.role === 'user' && stateOf(item) === 'submitted'
        ? []
        : asList(holder.parts).map(asObject).flatMap(factsOfA2aPart);
    // Artifacts have no role, so only a message that does not speak for the agent says so.
    const content = { role: holder.role === 'agent' ? undefined : holder.role };
    return [{ event: { author, content }, facts, standsAlone: true }];
  });
  if (!last) return carried;

  const earlier = statuses.slice(0, -1);
  // A client follows a task by these ids, so one stream must keep to one of each.
  const distinct = (idOf: (item: JsonObject) => unknown) => new Set(items.map(idOf)).size;
  const summary: PartFact[] = [
    {
      kind: 'task-update',
      name: 'earlier',
      value: earlier.map(stateOf).filter((state, index, all) => state !== all[index - 1]),
    },
    {
      kind: 'task-update',
      name: 'final',
      value: { earlier: earlier.some(({ final }) => final === true), last: last.final === true },
    },
    {
      kind: 'task-state',
      name: '',
      value: stateOf(last),
      details: { tasks: distinct((item) => item.taskId ?? item.id), contexts: distinct((item) => item.contextId) },
    },
  ];
  return [...carried, { event: { author: 'task' }, facts: summary }];
}

/** An artifact update that does not append replaces what was streamed under its id, so a client keeps only that. */
function withoutReplacedChunks(items: JsonObject[]): JsonObject[] {
  const idOf = (item: JsonObject) => asObject(item.artifact).artifactId;
  const lastWhole = new Map(items.map((item, index) => [item.append ? undefined : idOf(item), index]));
  return items.filter((item, index) => idOf(item) === undefined || index >= (lastWhole.get(idOf(item)) ?? 0));
}

const stateOf = (item: JsonObject): string => respellTaskState(asText(asObject(item.status).state));

function factsOfA2aPart({ text, data, file, metadata }: JsonObject): PartFact[] {
  const { adk_type: type, adk_thought: thought, adk_is_long_running: waits } = asObject(metadata);
  let part: Json = { file };
  if (text !== undefined) part = { text: typeof text === 'string' ? text.replace(ERROR_ID, '‹error›') : text, thought };
  else if (data !== undefined) part = { [camelCase(asText(type)) || 'data']: data };
  return factsOfPart(respell(part)).map((fact) => ({
    ...fact,
    details: {
      ...fact.details,
      metadata: withoutAdkKeys(metadata),
      waits: fact.kind === 'call' ? waits === true : undefined,
    },
  }));
}
