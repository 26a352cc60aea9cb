import { join } from 'node:path';
import { writeAtomically } from '../files/write-atomically.ts';
import { renderMarkdown } from './markdown/report.ts';
import type { Overview } from './overview.ts';

/** Each report by its path within the output folder. */
const REPORTS: Record<string, (overview: Overview) => string> = {
  'PARITY_REPORT.md': renderMarkdown,
};

/** Returns the files that were written. */
export function writeReports(overview: Overview, out: string): string[] {
  return Object.entries(REPORTS).map(([name, render]) => {
    writeAtomically(join(out, name), render(overview));
    return join(out, name);
  });
}
