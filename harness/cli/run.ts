import { resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { byText, unique } from '../core/lists.ts';
import { both } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { KnownEntries } from '../known/entries.ts';
import { writeReports } from '../report/index.ts';
import { overviewOf } from '../report/overview.ts';
import { progressLine, renderSummary } from '../report/terminal.ts';
import { printable, printableLines } from '../report/text.ts';
import { earlierResults } from '../runner/earlier.ts';
import { runCases } from '../runner/run-cases.ts';
import { Store } from '../runner/store.ts';
import { readSuite, type Suite, selectCases, suiteFolderOf } from '../suite/suite.ts';
import { conclude, type Evidence } from '../verdict/conclude.ts';
import { judge } from '../verdict/findings.ts';
import { needsScript } from '../verdict/live.ts';
import { exitCodeOf, type Results, type RunSettings, type VotedCase } from '../verdict/results.ts';
import { liveModelOf } from './live-options.ts';
import { executionOf, notify } from './options.ts';
import { RUN_OPTIONS, type RunArguments, rerunCommand } from './run-options.ts';
import { refuseUpdate, updateKnown } from './update-known.ts';

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run',
  describe: 'Run a suite through both runtimes, and write the reports',
  builder: RUN_OPTIONS,
  handler: run,
};

async function run(argv: RunArguments): Promise<void> {
  const suite = readSuite(suiteFolderOf(argv.suite));
  const live = await liveModelOf(argv);
  if (argv['update-known']) refuseUpdate(suite, live !== undefined);
  const { selected, leftOut } = runnable(selectCases(suite, argv.filter ?? []), live !== undefined);
  const store = new Store(resolve(argv.out ?? (suite.bundled ? '.' : suite.folder)));
  store.create();
  const execution = await executionOf(argv);
  const { runtimes, signal } = execution;
  const settings: RunSettings = {
    ...both((side) => ({ runtime: runtimes[side].runtime, version: runtimes[side].version })),
    mode: live ? 'live' : 'scripted',
    model: live?.name,
    specs: both((side) => argv[side]),
    repeats: argv.repeats,
    strict: argv.strict,
    filters: argv.filter ?? [],
    command: rerunCommand(argv),
    startedAt: new Date().toISOString(),
  };
  const unselected = suite.cases.filter((entry) => !selected.includes(entry)).filter(isReadable);
  const earlier = earlierResults(store.takePrevious(notify), settings, unselected);
  const known = new KnownEntries(suite.known, settings);

  const voted: VotedCase[] = [];
  const onCase = (each: VotedCase) => {
    voted.push(each);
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
  });

  voted.sort((a, b) => byText(a.id, b.id));
  const evidence: Evidence = {
    settings,
    voted,
    earlier,
    suiteCases: suite.cases.map(({ id }) => id),
    complete: !signal.aborted,
    leftOut,
    usage: live?.proxy.usage,
  };
  const results = conclude(evidence, argv['update-known'] && evidence.complete ? updateKnown(suite, evidence) : known);
  store.writeResults(results);
  publish(results, store);
  signal.throwIfAborted();
  process.exitCode = exitCodeOf(results);
}

/** A live run leaves out the cases that depend on their script. */
function runnable(cases: Suite['cases'], live: boolean): { selected: Suite['cases']; leftOut?: Results['leftOut'] } {
  if (!live) return { selected: cases };
  const leftOut = cases
    .filter(isReadable)
    .flatMap((each) => [needsScript(each) ?? []].flat().map((reason) => ({ id: each.id, reason })));
  if (leftOut.length === cases.length) {
    throw new InputError(
      `No selected case can run live: ${leftOut.map(({ id, reason }) => `${id} (${reason})`).join(', ')}.\nSelect others, or run without --live.`,
    );
  }
  return { selected: cases.filter((each) => !leftOut.some(({ id }) => id === each.id)), leftOut };
}

function publish(results: Results, store: Store): void {
  const overview = overviewOf(results);
  const files = writeReports(overview, store.out);
  for (const cause of unique(results.cases.flatMap(({ problem }) => problem?.cause ?? [])))
    console.error(`\n${printableLines(cause)}`);
  console.log(renderSummary(overview));
  console.log(`Report: ${printable(files.map(shownPath).join(', '))}`);
}
