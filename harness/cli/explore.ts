import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CommandModule, InferredOptionTypes, Options } from 'yargs';
import { InputError } from '../core/errors.ts';
import { Exploration } from '../explore/exploration.ts';
import { FoundCases } from '../explore/found-cases.ts';
import { generatedAgents } from '../explore/generated-agents.ts';
import { ownAgents } from '../explore/own-agents.ts';
import { pairsIn } from '../explore/suite-pairs.ts';
import { Trials } from '../explore/trials.ts';
import { ancestorsOf, isFolder, shownPath } from '../files/paths.ts';
import { Observer } from '../runner/observer.ts';
import { knownEntriesFor } from '../suite/suite.ts';
import { LEAST_JUDGED, ProgressLine, summaryOf } from './explore-output.ts';
import { EXECUTION, executionOf, notify, numberOption, textOption } from './options.ts';
import { rerunCommand } from './run-options.ts';

const MAX_SEED = 2 ** 32;

const OPTIONS = {
  seed: numberOption('seed', 'Picks the scenarios (default: a random one)', { min: 0, max: MAX_SEED }),
  scenarios: { ...numberOption('scenarios', 'How many to run', { min: 1, max: 10_000_000 }), default: 200 },
  suite: textOption("Explore this folder's own agents, instead of generated ones"),
  'skip-tool': {
    describe: 'With --suite, never call this tool; may be repeated',
    type: 'string',
    array: true,
    requiresArg: true,
  },
  out: { ...textOption('Folder that receives a case for each new finding'), default: 'explored' },
  shrink: {
    describe: 'Make each case as small as it can be; --no-shrink leaves it as found',
    type: 'boolean',
    default: true,
  },
  json: { describe: 'Print the result as JSON', type: 'boolean', default: false },
  ...EXECUTION,
} as const satisfies Record<string, Options>;

type Arguments = InferredOptionTypes<typeof OPTIONS>;

export const exploreCommand: CommandModule<object, Arguments> = {
  command: 'explore',
  describe: 'Generate scenarios, and write a case for each difference that is not known yet',
  builder: OPTIONS,
  async handler(argv) {
    refuseUnfit(argv);
    const { seed = randomInt(1_000_000), 'skip-tool': skipped = [] } = argv;
    const suite = argv.suite === undefined ? undefined : resolve(argv.suite);
    const pairs = suite === undefined ? [] : pairsIn(suite);
    const known = suite === undefined ? [] : knownEntriesFor(suite);
    if (suite !== undefined)
      notify(
        'Your tools really run, with generated arguments. Keep one out with --skip-tool NAME, or script its backend under "services" in parity.yaml.',
      );
    const execution = await executionOf(
      argv,
      pairs.map(({ base }) => base),
    );
    const cases = new FoundCases(resolve(argv.out));
    const progress = new ProgressLine();

    await Observer.with(execution, argv.scenarios, async (observer) => {
      const subject =
        suite === undefined ? generatedAgents(seed) : await ownAgents(pairs, { seed, skipped, known }, observer);
      notify(`Exploring with --seed ${seed}`);
      const exploration: Exploration = new Exploration(
        subject,
        new Trials(subject, observer),
        cases,
        execution.jobs,
        (step) => progress.show(step, exploration),
      );
      try {
        await exploration.run(argv.scenarios);
        if (argv.shrink) await exploration.shrinkAll();
      } catch (error) {
        if (!execution.signal.aborted) throw error;
      }
      progress.end();
      exploration.removeDoubles();
      const { scenarios, judged, findings } = exploration;
      const rerun = rerunCommand({ ...argv, suite: argv.out, out: undefined });
      const summary = summaryOf(exploration, cases, { seed, rerun });
      if (argv.json) console.error(summary);
      console.log(argv.json ? JSON.stringify({ seed, scenarios, judged, findings }) : summary);
      execution.signal.throwIfAborted();
      process.exitCode =
        judged < scenarios * LEAST_JUDGED ? 2 : Number(findings.some(({ status }) => status === 'new'));
    });
  },
};

function refuseUnfit({ suite, 'skip-tool': skipped, reference, out }: Arguments): void {
  if (suite === undefined && skipped)
    throw new InputError('--skip-tool names a tool of your own agents.\nGive --suite the folder that holds them.');
  if (/^saved(@|$)/.test(reference ?? ''))
    throw new InputError(
      `${reference}: a baseline holds only the cases that were saved.\nName a runtime as the reference.`,
    );
  const existing = [resolve(out), ...ancestorsOf(resolve(out))].find((path) => existsSync(path));
  if (existing && !isFolder(existing))
    throw new InputError(`${shownPath(existing)}: this is a file.\nGive --out a folder.`);
}
