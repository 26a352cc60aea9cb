import type { Json, JsonObject } from '../core/json.ts';
import { asObject, asText } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';
import { eventsOf } from '../trace/build.ts';
import { partsOf } from '../trace/event-facts.ts';

export const UUID_PATTERN = '[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}';

export const uuidsIn = (text: string): string[] => text.match(new RegExp(UUID_PATTERN, 'g')) ?? [];

/** The parts of an observation that its run produced. */
export function contentOf({
  loadError,
  turns,
  session,
  modelCalls,
  peerCalls,
  serviceCalls,
  artifacts,
}: Observation): JsonObject {
  return { loadError, turns, session, modelCalls, peerCalls, serviceCalls, artifacts } as unknown as JsonObject;
}

export const withContent = (observation: Observation, content: Json): Observation => ({
  ...observation,
  ...asObject(content),
});

/** The UUIDs in the ids of the session, its invocations, events and calls. The trace has its own labels for those. */
export function frameworksUuidsOf({ session }: Observation): string[] {
  const ids = eventsOf(session).flatMap((event) => [
    event.invocationId,
    event.id,
    ...partsOf(event).map(({ functionCall }) => asObject(functionCall).id),
  ]);
  return unique(uuidsIn([session?.id, ...ids].map(asText).join(' ')));
}

/** Whether a piece of text is all of it, or stands in quotes. */
export const isWrittenAsText = (before = '"', after = '"'): boolean => /["']$/.test(before) && /^\\?["']/.test(after);
