import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Case } from '../../core/case.ts';
import { digestOf } from '../../core/digest.ts';
import { InputError } from '../../core/errors.ts';
import type { Json } from '../../core/json.ts';
import { canonical, plainCopy } from '../../core/json.ts';
import { stringifyJson, tryParseJson } from '../../core/json-text.ts';
import { LIMITS } from '../../core/limits.ts';
import { unique } from '../../core/lists.ts';
import type { Observation } from '../../core/observation.ts';
import type { Language, RuntimeVersion } from '../../core/sides.ts';
import { LANGUAGES } from '../../core/sides.ts';
import { shownPath } from '../../files/paths.ts';
import { readText } from '../../files/read-text.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { caseLabel } from '../case-label.ts';
import { observationSchema } from '../observation-schema.ts';
import { packed, unpacked } from './packing.ts';

const INDEX = 'baseline.json';
const SAVE_AGAIN = 'Save the baseline again with --save-baseline, or restore the file.';

const indexSchema = z.object({ format: z.int(), runtime: z.enum(LANGUAGES), version: z.string() });
const caseFileSchema = z.object({
  digests: z.record(z.string(), z.string()),
  observation: observationSchema,
});

/** A folder with what a reference did in each case. It stands in for that runtime and its agents. */
export class Baseline implements RuntimeVersion {
  readonly runtime: Language;
  readonly version: string;

  constructor(
    private readonly folder: string,
    { runtime, version }: RuntimeVersion,
  ) {
    this.runtime = runtime;
    this.version = version;
  }

  static open(folder: string): Baseline {
    const file = join(folder, INDEX);
    if (!existsSync(file))
      throw new InputError(
        `${shownPath(folder)}: there is no baseline here.\nSave one with --save-baseline, or name its folder as saved@DIR.`,
      );
    const index = readChecked(file, indexSchema);
    if (index.format > 1)
      throw new InputError(
        `${shownPath(file)}: it has format ${index.format}, and this version reads format 1.\nUpgrade adk-parity.`,
      );
    return new Baseline(folder, index);
  }

  fileOf(caseId: string): string {
    return join(this.folder, 'observations', `${caseId}.json`);
  }

  save(testCase: Case, observation: Observation): void {
    const { runtime, version } = this;
    writeAtomically(join(this.folder, INDEX), `${stringifyJson({ format: 1, runtime, version }, 2)}\n`);
    const content = {
      digests: digestsOf(testCase),
      observation: { ...observation, modelCalls: packed(observation.modelCalls) },
    };
    writeAtomically(this.fileOf(testCase.id), `${inLines(plainCopy(content) as unknown as Json)}\n`);
  }

  observationOf(testCase: Case): Observation {
    const file = this.fileOf(testCase.id);
    const refuse = (cause: string, fix: string) => new InputError(`${caseLabel(testCase)}: ${cause}.\n${fix}`);
    const saveIt = `Save it with --save-baseline ${shownPath(this.folder)}, from the old agent or from the one that you now trust.`;
    if (!existsSync(file)) throw refuse(`the baseline has no case "${testCase.id}"`, saveIt);
    const { digests, observation } = readChecked(file, caseFileSchema) as unknown as {
      digests: Record<string, string>;
      observation: Observation;
    };
    const now = digestsOf(testCase);
    const changed = unique([...Object.keys(digests), ...Object.keys(now)]).filter((key) => digests[key] !== now[key]);
    if (changed.length > 0)
      throw refuse(
        `the case "${testCase.id}" has changed since its baseline was saved, in ${changed.map((key) => `"${key}"`).join(' and ')}`,
        `Undo the change, or: ${saveIt}`,
      );
    if (observation.runtime !== this.runtime || observation.version !== this.version)
      throw refuse(
        `its baseline is from ${observation.runtime}@${observation.version}, and later ones from ${this.runtime}@${this.version}`,
        saveIt,
      );
    return { ...observation, modelCalls: unpacked(observation.modelCalls), saved: true };
  }
}

const DECIDING = [
  'via',
  'streaming',
  'metadata',
  'a2aExecutor',
  'state',
  'queries',
  'store',
  'handover',
  'model',
  'peer',
  'mcp',
  'services',
] as const;

/** Only what decides a run counts, so that rules, names and the agents' paths may change. A .env file goes with its agent. */
function digestsOf(testCase: Case): Record<string, string> {
  const fields = { ...Object.fromEntries(DECIDING.map((key) => [key, testCase[key]])), env: testCase.variables };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]) => (value ? [[key, digestOf(canonical(value), 8)]] : [])),
  );
}

/** Gives the file's own value, since the schema would drop the keys that it does not list. */
function readChecked<Value>(file: string, schema: z.ZodType<Value>): Value {
  const value = tryParseJson(readText(file, LIMITS.sessionBytes));
  if (value === undefined) throw new InputError(`${shownPath(file)}: this is not valid JSON.\n${SAVE_AGAIN}`);
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue)
    throw new InputError(
      `${shownPath(file)}: "${issue.path.join('.')}" is missing or has the wrong type.\n${SAVE_AGAIN}`,
    );
  return value as Value;
}

const LINE_DEPTH = 4;

/** JSON with one event or request on each line, so that a change to a baseline can be reviewed. */
function inLines(value: Json, depth = 0): string {
  const whole = stringifyJson(value);
  if (typeof value !== 'object' || value === null || depth === LINE_DEPTH || whole.length < 100) return whole;
  const indent = '  '.repeat(depth);
  const lines = Object.entries(value).map(
    ([key, item = null]) =>
      `${indent}  ${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${inLines(item, depth + 1)}`,
  );
  return `${whole.at(0)}\n${lines.join(',\n')}\n${indent}${whole.at(-1)}`;
}
