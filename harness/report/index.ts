import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../files/paths.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { renderHtml } from './html/report.ts';
import { isOwnJunit, renderJunit } from './junit.ts';
import { isPage, PAGES_FOLDER } from './markdown/pages.ts';
import { renderMarkdown, renderPages } from './markdown/report.ts';
import type { Overview } from './overview.ts';
import { appendStepSummary } from './step-summary.ts';

type Render = (overview: Overview, out: string) => string;

/** Returns the files that were written. */
export function writeReports(overview: Overview, out: string): string[] {
  const reports: [string, Render][] = [
    [join(out, 'PARITY_REPORT.md'), renderMarkdown],
    [join(out, 'PARITY_REPORT.html'), renderHtml],
    [junitFileIn(join(out, 'runs')), renderJunit],
  ];
  for (const [file, render] of reports) writeAtomically(file, render(overview, out));
  replacePages(renderPages(overview), join(out, PAGES_FOLDER));
  if (process.env.GITHUB_STEP_SUMMARY) appendStepSummary(overview, process.env.GITHUB_STEP_SUMMARY);
  return reports.map(([file]) => file);
}

function replacePages(pages: Map<string, string>, folder: string): void {
  for (const [name, text] of pages) writeAtomically(join(folder, name), text);
  for (const name of readdirSync(folder)) if (isPage(name) && !pages.has(name)) rmSync(join(folder, name));
}

/** Many tools write a junit.xml, so one that is already there may be another's. */
function junitFileIn(folder: string): string {
  const usual = join(folder, 'junit.xml');
  const isFree = !existsSync(usual) || (!isFolder(usual) && isOwnJunit(readFileSync(usual, 'utf8')));
  return isFree ? usual : join(folder, 'adk-parity.junit.xml');
}
