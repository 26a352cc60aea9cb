import type { CommandModule } from 'yargs';
import { both } from '../core/sides.ts';
import { runSuite } from '../library/run-suite.ts';
import { selectionOf } from '../library/selection.ts';
import { progressLine } from '../report/terminal.ts';
import { readSuite, suiteFolderOf } from '../suite/suite.ts';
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
    const store = storeOf(argv);
    const filters = argv.filter ?? [];
    const selection = selectionOf(suite, store, { filters, lastFailed: argv['last-failed'], live });
    if (selection.selected.length === 0)
      return console.log('No selected case failed when it last ran, so there is nothing to rerun.');

    await store.whileClaimed(async () => {
      const execution = await executionOf(argv);
      execution.live = upstream && (await liveProxyOf(argv, upstream, execution));
      const results = await runSuite({
        suite,
        selection,
        store,
        execution,
        request: {
          model: execution.live?.modelName,
          specs: both((side) => argv[side]),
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
      execution.signal.throwIfAborted();
      process.exitCode = exitCodeOf(results);
    });
  },
};
