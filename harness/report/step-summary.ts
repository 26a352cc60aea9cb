import { appendFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../core/errors.ts';
import { familyTable, unjudgedSection } from './markdown/cases.ts';
import { knownSection } from './markdown/finding-lists.ts';
import { describe, unseenSection } from './markdown/findings.ts';
import { fitting } from './markdown/pages.ts';
import { heading, runSection, unreachedSection } from './markdown/report.ts';
import type { Overview } from './overview.ts';

// GitHub drops a step's whole summary when it is larger than 1 MiB.
const GITHUB_LIMIT = 1024 * 1024;
const CUT = 'The rest does not fit here. See PARITY_REPORT.md.\n';

/** What needs attention, in whole sections for as long as they fit beside what the step has already written. */
export function appendStepSummary(overview: Overview, file: string): void {
  const sections = [
    heading(overview),
    ...overview.failing.map((finding) => describe(finding, overview)),
    unseenSection(overview, true),
    unjudgedSection(overview),
    knownSection(overview),
    unreachedSection(overview),
    familyTable(overview),
    runSection(overview),
  ];
  try {
    const room = GITHUB_LIMIT - (statSync(file, { throwIfNoEntry: false })?.size ?? 0) - CUT.length;
    if (room < 0) return;
    const texts = sections.filter(Boolean).map((text) => `\n${text}`);
    const kept = fitting(texts, room);
    appendFileSync(file, kept.map((text) => `${text}\n\n`).join('') + (kept.length < texts.length ? CUT : ''));
  } catch (error) {
    throw new InputError(
      `${file}: the step summary cannot be written (${messageOf(error)}).\nCorrect or unset GITHUB_STEP_SUMMARY.`,
    );
  }
}
