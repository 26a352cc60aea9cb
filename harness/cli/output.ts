import { resolve } from 'node:path';
import type { Options } from 'yargs';
import { unique } from '../core/lists.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { shownPath } from '../files/paths.ts';
import { writeReports } from '../report/index.ts';
import { overviewOf } from '../report/overview.ts';
import { renderSummary } from '../report/terminal.ts';
import { printable, printableLines } from '../report/text.ts';
import { Store } from '../runner/store.ts';
import { suiteFolderOf } from '../suite/suite.ts';
import type { Results } from '../verdict/results.ts';
import { SELECTION, textOption } from './options.ts';

export const OUTPUT = {
  suite: SELECTION.suite,
  out: textOption("Folder for the reports and runs/ (default: the user's suite, else the current folder)"),
} as const satisfies Record<string, Options>;

export function storeOf({ suite, out }: { suite?: string; out?: string }): Store {
  const folder = out ?? suiteFolderOf(suite);
  return new Store(resolve(out === undefined && folder === PACKAGE_ROOT ? '.' : folder));
}

export function publish(results: Results, store: Store): void {
  const overview = overviewOf(results);
  const files = writeReports(overview, store.out);
  for (const cause of unique(results.cases.flatMap(({ problem }) => problem?.cause ?? [])))
    console.error(`\n${printableLines(cause)}`);
  console.log(renderSummary(overview));
  console.log(`Reports: ${printable(files.map(shownPath).join(', '))}`);
}
