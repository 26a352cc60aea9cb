import type { CommandModule } from 'yargs';
import { InputError } from '../core/errors.ts';
import { plural } from '../core/lists.ts';
import { runSuite } from '../library/run-suite.ts';
import { selectionOf } from '../library/selection.ts';
import { progressLine } from '../report/terminal.ts';
import { printable, shellFlag } from '../report/text.ts';
import { readSuite, suiteFolderOf } from '../suite/suite.ts';
import type { Results } from '../verdict/results.ts';
import { exitCodeOf } from '../verdict/results.ts';
import { liveProxyOf, upstreamOf } from './live-options.ts';
import { executionOf } from './options.ts';
import { publish, storeOf } from './output.ts';
import { RUN_OPTIONS, type RunArguments, rerunCommand } from './run-options.ts';
import { refuseUpdate, updateKnown } from './update-known.ts';

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run',
  describe: 'Run a suite through both runtimes, and write the reports',
  builder: RUN_OPTIONS,
  async handler(argv) {
    const suite = readSuite(suiteFolderOf(argv.suite));
    const upstream = await upstreamOf(argv);
    const live = upstream !== undefined;
    if (argv['update-known']) refuseUpdate(suite, live);
    if (live && argv['save-baseline'] !== undefined)
      throw new InputError(
        "A baseline holds what a script brings about, and a live model's answers vary.\nLeave out --live.",
      );
    const store = storeOf(argv);
    const filters = argv.filter ?? [];
    const selection = selectionOf(suite, store, { filters, lastFailed: argv['last-failed'], live });
    if (selection.selected.length === 0)
      return console.log('No selected case failed when it last ran, so there is nothing to rerun.');

    await store.whileClaimed(async () => {
      const execution = await executionOf(argv, selection.selected);
      execution.live = upstream && (await liveProxyOf(argv, upstream, execution));
      const results = await runSuite({
        suite,
        selection,
        store,
        execution,
        request: {
          model: execution.live?.modelName,
          specs: execution.specs,
          repeats: argv.repeats,
          strict: argv.strict,
          failOnFlaky: argv['fail-on-flaky'],
          failOnUnreached: argv['fail-on-unreached'],
          filters,
          command: rerunCommand(argv),
        },
        retries: argv.retries,
        onCase: (result, finished) => console.log(progressLine(result, finished, selection.selected.length)),
        reviseKnown: argv['update-known'] ? (evidence) => updateKnown(suite, evidence) : undefined,
      });
      publish(results, store);
      if (argv['save-baseline'] !== undefined) console.log(savedLine(results, argv['save-baseline']));
      execution.signal.throwIfAborted();
      process.exitCode = exitCodeOf(results);
    });
  },
};

function savedLine({ cases }: Results, folder: string): string {
  const saved = cases.filter(({ problem }) => !problem).length;
  return printable(
    `Baseline: saved ${saved} of ${plural(cases.length, 'case')}. Compare with it by ${shellFlag('reference', `saved@${folder}`)}`,
  );
}
