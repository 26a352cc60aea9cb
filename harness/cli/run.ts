import type { CommandModule } from 'yargs';
import { isReadable } from '../core/case.ts';
import { codeOf, InputError } from '../core/errors.ts';
import { byText } from '../core/lists.ts';
import { both } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { KnownEntries } from '../known/entries.ts';
import { progressLine } from '../report/terminal.ts';
import { Checkpoints } from '../runner/checkpoints.ts';
import { earlierResults } from '../runner/earlier.ts';
import { runCases } from '../runner/run-cases.ts';
import type { Store } from '../runner/store.ts';
import { readSuite, type Suite, suiteFolderOf } from '../suite/suite.ts';
import { conclude, type Evidence } from '../verdict/conclude.ts';
import { judge } from '../verdict/findings.ts';
import { exitCodeOf, type RunSettings, type VotedCase } from '../verdict/results.ts';
import { type LiveModel, liveModelOf } from './live-options.ts';
import { executionOf, notify } from './options.ts';
import { publish, storeOf } from './output.ts';
import { RUN_OPTIONS, type RunArguments, rerunCommand } from './run-options.ts';
import { type Selection, selectionOf } from './selection.ts';
import { refuseUpdate, updateKnown } from './update-known.ts';

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run',
  describe: 'Run a suite through both runtimes, and write the reports',
  builder: RUN_OPTIONS,
  async handler(argv) {
    const suite = readSuite(suiteFolderOf(argv.suite));
    const live = await liveModelOf(argv);
    if (argv['update-known']) refuseUpdate(suite, live !== undefined);
    const store = storeOf(argv);
    const selection = selectionOf(suite, argv, store, live !== undefined);
    if (selection.selected.length === 0)
      return console.log('No case failed in the last run, so there is nothing to rerun.');

    const release = store.claim();
    try {
      await run(argv, suite, selection, store, live);
    } catch (error) {
      if (codeOf(error) !== 'ENOSPC') throw error;
      throw new InputError(
        `${shownPath(store.folder)}: the disk is full.\nFree some space. \`adk-parity report\` renders the cases that had finished.`,
      );
    } finally {
      release();
    }
  },
};

async function run(
  argv: RunArguments,
  suite: Suite,
  { selected, leftOut }: Selection,
  store: Store,
  live?: LiveModel,
): Promise<void> {
  const execution = await executionOf(argv);
  const settings: RunSettings = {
    ...both((side) => ({ runtime: execution.runtimes[side].runtime, version: execution.runtimes[side].version })),
    mode: live ? 'live' : 'scripted',
    model: live?.name,
    specs: both((side) => argv[side]),
    repeats: argv.repeats,
    strict: argv.strict,
    failOnFlaky: argv['fail-on-flaky'],
    filters: argv.filter ?? [],
    command: rerunCommand(argv),
    startedAt: new Date().toISOString(),
  };
  const unselected = suite.cases.filter((entry) => !selected.includes(entry)).filter(isReadable);
  const earlier = earlierResults(store.takePrevious(notify), settings, unselected);
  const known = new KnownEntries(suite.known, settings);
  const voted: VotedCase[] = [];
  const evidence = (complete: boolean): Evidence => ({
    settings,
    voted: voted.toSorted((a, b) => byText(a.id, b.id)),
    earlier,
    suiteCases: suite.cases.map(({ id }) => id),
    complete,
    leftOut,
    usage: live?.proxy.usage,
  });

  const checkpoints = new Checkpoints(() => store.writeResults(conclude(evidence(false), known)));
  const onCase = (each: VotedCase) => {
    voted.push(each);
    checkpoints.request();
    for (const result of judge([each], known, argv.strict).cases)
      console.log(progressLine(result, voted.length, selected.length));
  };
  await runCases(selected, {
    ...execution,
    store,
    repeats: argv.repeats,
    retries: argv.retries,
    live: live?.proxy,
    onCase,
  }).finally(() => checkpoints.close());

  const final = evidence(!execution.signal.aborted);
  const results = conclude(final, argv['update-known'] && final.complete ? updateKnown(suite, final) : known);
  store.writeResults(results);
  publish(results, store);
  execution.signal.throwIfAborted();
  process.exitCode = exitCodeOf(results);
}
