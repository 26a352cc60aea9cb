import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { Json } from '../core/json.ts';
import { GivenData, isPlainObject, kindOf } from '../suite/given-data.ts';
import { nonEmptyText, strictMap } from '../suite/schema-parts.ts';
import { validate } from '../suite/validate.ts';
import type { HarnessOptions, JudgeOptions } from './api.ts';

export const DEFAULTS = { reference: 'py', candidate: 'js', repeats: 3, jobs: availableParallelism(), timeout: 60 };

export const RANGES = {
  repeats: { min: 1, max: 10000 },
  jobs: { min: 1, max: 256 },
  timeout: { min: 0.1, max: 86400, fraction: true },
};

// Resolved at once, so that a later change of the current folder moves nothing.
const path = z
  .union(
    [nonEmptyText, z.instanceof(URL).refine(({ protocol }) => protocol === 'file:', 'must be a file: URL')],
    'must be a path',
  )
  .transform((given) => (typeof given === 'string' ? resolve(given) : fileURLToPath(given)));
const flag = z.boolean().default(false);
const inRange = (name: keyof typeof RANGES, number: z.ZodNumber) =>
  number.min(RANGES[name].min).max(RANGES[name].max).default(DEFAULTS[name]);

const harnessSchema = strictMap({
  suite: path.optional(),
  reference: nonEmptyText.optional(),
  candidate: nonEmptyText.optional(),
  repeats: inRange('repeats', z.int()),
  jobs: inRange('jobs', z.int()),
  timeout: inRange('timeout', z.number()),
  cold: flag,
  postgres: nonEmptyText.optional(),
  strict: flag,
  env: z.union([z.array(nonEmptyText), z.record(z.string(), z.string())], 'must be a map or a list').default([]),
  out: path.optional(),
  signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal' }).optional(),
  notify: z.custom<(message: string) => void>((value) => typeof value === 'function', 'must be a function').optional(),
} satisfies Record<keyof HarnessOptions, z.ZodType>);

const judgeSchema = strictMap({
  suite: path.optional(),
  strict: flag,
  live: flag,
} satisfies Record<keyof JudgeOptions, z.ZodType>);

const EXAMPLES = { env: "env: {SHOP_NAME: 'Spoke'}   or   env: ['SHOP_NAME']" };

export type HarnessSettings = z.output<typeof harnessSchema>;

export const harnessSettingsOf = (options: unknown): HarnessSettings => settle('openHarness', options, harnessSchema);
export const judgeSettingsOf = (options: unknown) => settle('judgeObservations', options, judgeSchema);

function settle<Settings>(caller: string, options: unknown, schema: z.ZodType<Settings>): Settings {
  const source = new GivenData(caller);
  if (!isPlainObject(options))
    throw source.error([], `the options must be an object, but are ${kindOf(options)}.\nWrite them as:  {suite: '.'}`);
  return validate(source, options as Json, schema, EXAMPLES);
}
