import { join } from 'node:path';
import { writeAtomically } from '../files/write-atomically.ts';
import { renderHtml } from './html/report.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown/report.ts';
import type { Overview } from './overview.ts';
import { appendStepSummary } from './step-summary.ts';

/** Each report by its path within the output folder. */
const REPORTS: Record<string, (overview: Overview, out: string) => string> = {
  'PARITY_REPORT.md': renderMarkdown,
  'PARITY_REPORT.html': renderHtml,
  'runs/junit.xml': renderJunit,
};

/** Returns the files that were written. */
export function writeReports(overview: Overview, out: string): string[] {
  for (const [name, render] of Object.entries(REPORTS)) writeAtomically(join(out, name), render(overview, out));
  if (process.env.GITHUB_STEP_SUMMARY) appendStepSummary(overview, process.env.GITHUB_STEP_SUMMARY);
  return Object.keys(REPORTS).map((name) => join(out, name));
}
