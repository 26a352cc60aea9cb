import { plural } from '../../core/lists.ts';
import { MOVES_COLUMNS, MOVES_HEADING, MOVES_LEGEND, movesOf } from '../moves.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, totalsOf } from '../overview.ts';
import { unreachedNoteOf } from '../unreached.ts';
import {
  allCasesSection,
  answersSection,
  cosmeticSection,
  familyTable,
  maskedSection,
  reproducibilitySection,
  unjudgedSection,
} from './cases.ts';
import { failingSection, knownSections, unseenSection } from './findings.ts';
import { blocks, code, plain, table } from './syntax.ts';
import { transcriptSection } from './transcripts.ts';

export function renderMarkdown(overview: Overview): string {
  return `${blocks(
    heading(overview),
    familyTable(overview),
    failingSection(overview),
    unseenSection(overview, true),
    unjudgedSection(overview),
    movesSection(overview),
    unreachedSection(overview),
    knownSections(overview),
    transcriptSection(overview),
    maskedSection(overview),
    cosmeticSection(overview),
    reproducibilitySection(overview),
    answersSection(overview),
    allCasesSection(overview),
  )}\n`;
}

function movesSection(overview: Overview): string {
  const rows = movesOf(overview).map(({ id, direction, through, answer, findings }) => [
    plain(direction),
    plain(through),
    code(id),
    answer,
    findings.map(code).join(', '),
  ]);
  return rows.length > 0 ? blocks(`## ${MOVES_HEADING}`, MOVES_LEGEND, table(MOVES_COLUMNS, rows)) : '';
}

export function unreachedSection({ results }: Overview): string {
  const note = unreachedNoteOf(results);
  return note
    ? blocks('## Unreached agents and tools', note.heading, note.lines.map((line) => `- ${plain(line)}`).join('\n'))
    : '';
}

export function heading(overview: Overview): string {
  const { results, names, totals, conclusion, cases } = overview;
  const { earlier, notRun, filters, repeats, startedAt } = results;
  const catalogued = cases.filter(({ sample, problem }) => sample && !problem).length;
  const facts = [
    `- Reference: ${plain(names.reference)}`,
    `- Candidate: ${plain(names.candidate)}`,
    `- Mode: ${plain(modeOf(results))}, started ${plain(startedAt)}`,
    `- ${filters.length > 0 ? `This run (filter ${filters.map(code).join(', ')}): ` : ''}${totals}`,
    catalogued > 0 && `- Judged cases that cover a catalogued behaviour: ${catalogued}`,
    ...caveatsOf(overview).map((caveat) => `- ${plain(caveat)}`),
    ...(results.warnings ?? []).map((warning) => `- Warning: ${plain(warning)}`),
    earlier.cases.length > 0 && `- Earlier results, which do not affect the exit code: ${totalsOf(earlier.cases)}`,
    notRun.length > 0 && `- Not run, and with no earlier result that still holds: ${plural(notRun.length, 'case')}`,
  ];
  return blocks(
    '# Parity report',
    `**${conclusion}**`,
    repeats === 1 && `**${LEADS_WARNING}**`,
    facts.filter(Boolean).join('\n'),
  );
}
