import type { Json, JsonObject } from '../core/json.ts';
import { isObject, mapValues } from '../core/json.ts';
import { counter } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import { literalsIn } from '../core/outline.ts';
import { AS_TEXT } from '../core/volatile-labels.ts';
import { contentOf, frameworksUuidsOf, isWrittenAsText, UUID_PATTERN, uuidsIn, withContent } from './content.ts';
import type { Span } from './times.ts';
import { isWithin, readTime, TIME_PATTERN } from './times.ts';

const UUID_OR_TIME = new RegExp(`(${UUID_PATTERN})|${TIME_PATTERN}`, 'g');

export interface Surroundings {
  /** The times that are the present. */
  spans: Span[];
  /** Text that holds the values which this run did not make up. */
  constants: string;
  /** The UUIDs that another run also had. */
  recurring: Set<string>;
}

/** Labels the values that one run alone shows to be volatile: new UUIDs, and the present time. */
export function maskedByForm(observation: Observation, surroundings: Surroundings): Observation {
  return withContent(observation, maskerByForm(surroundings, frameworksUuidsOf(observation))(contentOf(observation)));
}

function maskerByForm({ spans, constants, recurring }: Surroundings, kept: string[] = []): (value: Json) => Json {
  const keptIds = new Set(kept);
  const numbers = new Map<string, number>();

  const labelOfUuid = (uuid: string) => {
    if (keptIds.has(uuid) || recurring.has(uuid) || constants.includes(uuid)) return uuid;
    numbers.set(uuid, numbers.get(uuid) ?? numbers.size + 1);
    return `‹UUID#${numbers.get(uuid)}›`;
  };
  const kindOfPresent = (text: string) => {
    const times = spans.map((span) => [readTime(text, span), span] as const);
    const [time] = times.find(([each, span]) => each && isWithin(each, span)) ?? [];
    return time && !constants.includes(text) ? time.kind : undefined;
  };
  const inText = (text: string) =>
    text.replace(UUID_OR_TIME, (found: string, uuid: string | undefined, offset: number) => {
      if (uuid) return labelOfUuid(uuid);
      const kind = kindOfPresent(found);
      const isText =
        kind?.startsWith('epoch') && isWrittenAsText(text[offset - 1], text.slice(offset + found.length) || undefined);
      return kind ? `‹${kind}${isText ? AS_TEXT : ''}›` : found;
    });
  const mask = (value: Json): Json => {
    if (typeof value === 'string') return /\d/.test(value) ? inText(value) : value;
    if (typeof value === 'number') {
      const kind = value > 1e7 && kindOfPresent(String(value));
      return kind ? `‹${kind}›` : value;
    }
    if (Array.isArray(value)) return value.map(mask);
    return isObject(value) ? withKeys(mapValues(value, mask), (key) => mask(key) as string) : value;
  };
  return mask;
}

/** Two times that are keys of one map get one label, and must stay two keys. */
function withKeys(map: JsonObject, rewrite: (key: string) => string): JsonObject {
  if (Object.keys(map).every((key) => rewrite(key) === key)) return map;
  const occurrence = counter();
  return Object.fromEntries(
    Object.entries(map).map(([key, value]) => {
      const earlier = occurrence(rewrite(key));
      return [rewrite(key) + (earlier > 0 ? ` (${earlier + 1})` : ''), value];
    }),
  );
}

/** An agent may put the present time into its instruction as it loads, which was at some point in this process's life. */
export function outlineMaskedByForm(outline: Outline, constants = JSON.stringify(literalsIn(outline))): Outline {
  const spans: Span[] = [[Math.floor(performance.timeOrigin), Date.now()]];
  const recurring = new Set(uuidsIn(JSON.stringify(outline)));
  return maskerByForm({ spans, constants, recurring })(outline as unknown as Json) as unknown as Outline;
}
