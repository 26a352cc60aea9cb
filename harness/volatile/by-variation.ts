import type { Json, JsonObject } from '../core/json.ts';
import { asList, asObject, isObject } from '../core/json.ts';
import { groupBy, unique } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';
import { contentOf, withContent } from './content.ts';
import { spanOf } from './times.ts';
import { Variables } from './variables.ts';

/** Below these keys lie the user's own values. */
const DATA =
  /^(args|response|state_?[dD]elta|artifact_?[dD]elta|state|output|body|query|form|payload|data|\w*[mM]etadata|snapshot|value)$/;
/** The frameworks' fields that say what course a run took. A variation in them is never masked. */
const COURSE =
  /^(author|branch|role|kind|type|outcome|turn|reply|status|state|after|route|model|name|transfer_?[tT]o_?[aA]gent)$/;

/**
 * Labels the values that differ between runs of one side. Only runs that took the same course are held against each
 * other, so they must have been settled first.
 */
export function maskedByVariation(runs: Observation[], sparesFlukes: boolean): Observation[] {
  const masked = new Map<Observation, Observation>();
  for (const alike of groupBy(runs, (run) => courseOf(contentOf(run))).values()) {
    const contents = maskSeries(alike.map(contentOf), new Variables(alike.map(spanOf), sparesFlukes));
    for (const [index, run] of alike.entries()) masked.set(run, withContent(run, contents[index] ?? {}));
  }
  return runs.map((run) => masked.get(run) ?? run);
}

function courseOf(value: Json | undefined, key = '', inData = false): string {
  if (typeof value !== 'object' || value === null) return !inData && COURSE.test(key) ? String(value) : '';
  const below = inData || DATA.test(key);
  if (Array.isArray(value)) return `[${value.map((item) => `${courseOf(item, '', below)},`).join('')}]`;
  const fields = keysOf(value).map((each) =>
    // An artifact's name is data, unlike a tool's.
    below || (each === 'name' && 'version' in value)
      ? courseOf(value[each], each, true)
      : `${each}:${courseOf(value[each], each)}`,
  );
  return `{${fields
    .map((field) => `${field},`)
    .sort()
    .join('')}}`;
}

const keysOf = (map: JsonObject): string[] => Object.keys(map).filter((key) => map[key] !== undefined);

function maskSeries(series: Json[], variables: Variables): Json[] {
  const [first] = series;
  const isLeaf = (value: Json | undefined) => typeof value !== 'object' || value === null;
  if (series.every(isLeaf)) return variables.inLeaves(series);
  if (Array.isArray(first) && series.every((each) => Array.isArray(each) && each.length === first.length)) {
    const items = first.map((_, index) =>
      maskSeries(
        series.map((each) => asList(each)[index] ?? null),
        variables,
      ),
    );
    return series.map((_, run) => items.map((item) => item[run] ?? null));
  }
  if (!series.every(isObject) || unique(series.map((map) => keysOf(map).length)).length > 1) return series;
  // The keys that all runs have are paired by name, and the others in their order.
  const isShared = (key: string) => series.every((map) => Object.hasOwn(map, key));
  const others = series.map((map) => keysOf(map).filter((key) => !isShared(key)));
  const fields = keysOf(asObject(first)).map((key) => {
    const keys = isShared(key) ? series.map(() => key) : others.map((own) => own.shift() ?? key);
    return {
      keys: variables.inTexts(keys),
      values: maskSeries(
        series.map((map, run) => map[keys[run] ?? key] ?? null),
        variables,
      ),
    };
  });
  return series.map((_, run) => Object.fromEntries(fields.map(({ keys, values }) => [keys[run], values[run]])));
}
