import type { InferredOptionTypes, Options } from 'yargs';
import { IS_CHECKOUT } from '../files/package-root.ts';
import { DEFAULTS, RANGES } from '../library/options.ts';
import { shellFlag } from '../report/text.ts';
import { withoutPassword } from '../runner/database/external.ts';
import { LIVE_OPTIONS } from './live-options.ts';
import { EXECUTION, numberOption, SELECTION, textOption } from './options.ts';
import { OUTPUT } from './output.ts';

export const RUN_OPTIONS = {
  ...SELECTION,
  ...EXECUTION,
  ...LIVE_OPTIONS,
  ...OUTPUT,
  repeats: { ...numberOption('repeats', 'Runs of each case on each side', RANGES.repeats), default: DEFAULTS.repeats },
  strict: { describe: 'Fail on known differences too', type: 'boolean', default: false },
  'fail-on-flaky': { describe: 'Fail on outvoted differences too', type: 'boolean', default: false },
  'fail-on-unreached': { describe: 'Fail on agents and tools that no case reaches', type: 'boolean', default: false },
  'last-failed': { describe: 'Only the cases that failed when they last ran', type: 'boolean', default: false },
  'save-baseline': textOption('Store what the reference does in this folder, for --reference saved@DIR'),
  'update-known': { describe: 'Rewrite the pins of the cases that run', type: 'boolean', default: false },
} as const satisfies Record<string, Options>;

export type RunArguments = InferredOptionTypes<typeof RUN_OPTIONS>;

/** The flags that decide what a case shows, and where. */
const REPEATED = [
  'suite',
  'out',
  'reference',
  'candidate',
  'timeout',
  'cold',
  'postgres',
  'strict',
  'env',
  'live',
  'model',
  'upstream',
  'max-model-calls',
] as const;

export function rerunCommand(argv: Partial<RunArguments>): string {
  const flags = REPEATED.flatMap((flag) => {
    const value = flag === 'postgres' && argv.postgres ? withoutPassword(argv.postgres) : argv[flag];
    if (value === undefined || value === (RUN_OPTIONS[flag] as Options).default) return [];
    if (typeof value === 'boolean') return [`--${value ? '' : 'no-'}${flag}`];
    return [value].flat().map((each) => shellFlag(flag, String(each)));
  });
  const program = IS_CHECKOUT && process.env.npm_package_name === 'adk-parity' ? 'npm run parity --' : 'adk-parity';
  return [program, 'run', ...flags].join(' ');
}
