import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';
import { isObject, type Json } from '../core/json.ts';
import { parseJson } from '../core/json-text.ts';
import { LIMITS } from '../core/limits.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, both, type RuntimeVersion, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { readText } from '../files/read-text.ts';
import { observationSchema } from '../runner/observation-schema.ts';
import { OBSERVATION_FILE } from '../runner/raw-files.ts';
import { type Source, validate } from '../suite/validate.ts';

export interface ReadRepeat {
  observations: Both<Observation & RuntimeVersion>;
  /** The folders that the files came from. */
  logs?: string;
}

const FIX = `Give what observe() returned, or an ${OBSERVATION_FILE} that this version wrote.`;

/** Reads and checks one `StoredRepeat`. */
export function readRepeat(stored: unknown, index: number): ReadRepeat {
  const label = `repeat ${index + 1}`;
  const given = typeof stored === 'string' ? both((side) => join(stored, side, OBSERVATION_FILE)) : stored;
  if (!isObject(given) || SIDES.some((side) => given[side] === undefined))
    throw new InputError(
      `${label}: this is neither a folder nor a pair of observations.\nWrite it as:  {reference, candidate}`,
    );
  const observations = both((side) => {
    const item = given[side] ?? null;
    return typeof item === 'string' ? checked(parsed(item), shownPath(item)) : checked(item, `${label}, ${side}`);
  });
  const folders = SIDES.map((side) => given[side]).flatMap((item) => (typeof item === 'string' ? dirname(item) : []));
  const logs = (typeof stored === 'string' ? [stored] : folders).map(shownPath).join(' and ');
  return { observations, logs: logs || undefined };
}

function parsed(file: string): Json {
  const text = readText(file, LIMITS.sessionBytes);
  try {
    return parseJson(text);
  } catch (error) {
    throw new InputError(`${shownPath(file)}: this is not valid JSON (${messageOf(error)}).\n${FIX}`);
  }
}

function checked(value: Json, label: string): Observation & RuntimeVersion {
  const source: Source = {
    error: (_keys, cause) => new InputError(`${label}: this is not an observation: ${cause}\n${FIX}`),
  };
  if (!isObject(value)) throw source.error([], 'it is not a map.');
  validate(source, value, observationSchema, {});
  return value as unknown as Observation & RuntimeVersion;
}
