import type { InferredOptionTypes, Options } from 'yargs';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';
import { resolveExecution, specsFor } from '../library/execution.ts';
import { DEFAULTS, RANGES } from '../library/options.ts';
import { printable } from '../report/text.ts';
import type { Execution } from '../runner/execution.ts';
import { noteOnEnvFile, passedVariables } from '../runner/variables.ts';
import type { Suite } from '../suite/suite.ts';
import { interruption } from './interruption.ts';

// As with most commands, the last of a repeated flag wins, so that a script's defaults can be overridden.
const last = (value: unknown): string => String(Array.isArray(value) ? value.at(-1) : value);

export function textOption(describe: string) {
  return { describe, type: 'string', requiresArg: true, coerce: last } as const satisfies Options;
}

export function numberOption(flag: string, describe: string, range: { min: number; max: number; fraction?: boolean }) {
  const coerce = (given: unknown): number => {
    const value = last(given).trim() === '' ? Number.NaN : Number(last(given));
    if (value >= range.min && value <= range.max && (range.fraction || Number.isInteger(value))) return value;
    throw new InputError(
      `--${flag} must be a ${range.fraction ? '' : 'whole '}number from ${range.min} to ${range.max}, but is "${last(given)}".`,
    );
  };
  return { describe, requiresArg: true, coerce } as const satisfies Options;
}

export const SELECTION = {
  suite: textOption(
    'Folder with cases/ and agents/ (default: the current folder if it is one, else the bundled suite)',
  ),
  filter: {
    describe: 'Only cases whose id holds this text; may be repeated',
    type: 'string',
    array: true,
    requiresArg: true,
  },
} as const satisfies Record<string, Options>;

export const EXECUTION = {
  reference: textOption(
    "The reference: py or js, optionally with @VERSION or @PATH, or saved@DIR (default: py, or the agents' one language)",
  ),
  candidate: textOption("The candidate runtime, written the same way (default: js, or the agents' one language)"),
  jobs: {
    ...numberOption('jobs', 'Runs at a time on each side', RANGES.jobs),
    default: DEFAULTS.jobs,
  },
  timeout: {
    ...numberOption('timeout', 'Seconds that one side may take for one case', RANGES.timeout),
    default: DEFAULTS.timeout,
  },
  env: {
    describe: 'Pass this variable on to every agent; may be repeated',
    type: 'string',
    array: true,
    requiresArg: true,
  },
  postgres: textOption('A PostgreSQL server for `store: postgres`, as a URL (default: an embedded one)'),
  cold: { describe: 'Start a fresh CLI for each run, instead of using warm workers', type: 'boolean', default: false },
} as const satisfies Record<string, Options>;

export type ExecutionArguments = InferredOptionTypes<typeof EXECUTION>;

export const notify = (message: string): void => console.error(printable(message));

export async function executionOf(
  argv: ExecutionArguments & { 'save-baseline'?: string },
  entries: Suite['cases'],
): Promise<Execution & { specs: Both<string> }> {
  const [cases, saveBaseline] = [entries.filter(isReadable), argv['save-baseline']];
  const specs = specsFor(
    argv,
    cases.map(({ agent }) => agent),
    saveBaseline !== undefined,
  );
  const env = passedVariables(argv.env ?? [], '--env');
  const execution = await resolveExecution({ ...argv, ...specs, saveBaseline, env, notify });
  for (const note of unique(cases.flatMap((each) => noteOnEnvFile(each) ?? []))) notify(note);
  // Not before now, so that Ctrl-C ends an installation at once.
  return { ...execution, specs, signal: interruption() };
}
