import { plural } from '../../core/lists.ts';
import { MOVES_COLUMNS, MOVES_HEADING, MOVES_LEGEND, movesOf, summaryOfMoves } from '../moves.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, totalsOf } from '../overview.ts';
import { TERMS, TERMS_CAVEAT } from '../terms.ts';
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
import { failingSection, findingsPage, knownSection } from './finding-lists.ts';
import { describe, EXTENTS, unseenSection } from './findings.ts';
import type { Linker } from './pages.ts';
import { DETAILS_PAGE, excerpt, FINDINGS_PAGE, FROM_PAGE, FROM_REPORT, linked, pageOf } from './pages.ts';
import { blocks, code, folded, plain, section, table } from './syntax.ts';
import { transcriptPage } from './transcripts.ts';

// With the room that the findings get, these keep the report under 100 kB whatever the results hold.
const BYTES = { heading: 3000, excerpt: 4000, appendix: 2000 };

/** PARITY_REPORT.md: what a reader needs to decide. The rest is on linked pages. */
export function renderMarkdown(overview: Overview): string {
  const short = (text: string) => excerpt(text, BYTES.excerpt);
  const appendices = appendicesOf(overview, FROM_REPORT);
  const isSmall = (text: string) => Buffer.byteLength(text) <= BYTES.appendix;
  const elsewhere = appendices.filter((text) => !isSmall(text)).map((text) => /^## (.*)/.exec(text)?.[1]);
  return `${blocks(
    excerpt(heading(overview), BYTES.heading),
    failingSection(overview),
    short(unseenSection(overview, true)),
    short(unjudgedSection(overview)),
    knownSection(overview, FROM_REPORT),
    movesSection(overview, 2 * BYTES.excerpt),
    short(unreachedSection(overview)),
    short(familyTable(overview)),
    short(runSection(overview)),
    ...appendices.filter(isSmall),
    termsSection(),
    elsewhere.length > 0 && `More in ${linked('the details', DETAILS_PAGE, FROM_REPORT)}: ${elsewhere.join('; ')}.`,
  )}\n`;
}

/** The pages that the report links to, by their names. */
export function renderPages(overview: Overview): Map<string, string> {
  const details = blocks(
    heading(overview),
    unseenSection(overview, true),
    unjudgedSection(overview),
    movesSection(overview),
    unreachedSection(overview),
    familyTable(overview),
    runSection(overview),
    ...appendicesOf(overview, FROM_PAGE),
  );
  const pages: [string, string][] = [
    [DETAILS_PAGE, details],
    [FINDINGS_PAGE, findingsPage(overview)],
    ...[...overview.failing, ...overview.accepted].map((each): [string, string] => [
      pageOf('finding', each.id),
      describe(each, overview, EXTENTS.whole, FROM_PAGE),
    ]),
    ...overview.cases.map((each): [string, string] => [pageOf('case', each.id), transcriptPage(each, overview)]),
  ];
  return new Map(pages.map(([name, text]) => [name, `${text}\n`]));
}

const appendicesOf = (overview: Overview, linker: Linker): string[] => [
  unseenSection(overview, false),
  reproducibilitySection(overview),
  maskedSection(overview),
  cosmeticSection(overview),
  answersSection(overview),
  allCasesSection(overview, linker),
];

function termsSection(): string {
  const lines = TERMS.map(
    ([name, meanings]) =>
      `- **${name}.** ${Object.entries(meanings)
        .map(([word, meaning]) => `\`${word}\`: ${meaning}.`)
        .join(' ')}`,
  );
  return section('Terms', blocks(lines.join('\n'), TERMS_CAVEAT));
}

function movesSection(overview: Overview, bytes = Number.POSITIVE_INFINITY): string {
  const moves = movesOf(overview);
  const rows = moves.map(({ id, direction, through, answer, findings }) => [
    plain(direction),
    plain(through),
    code(id),
    answer,
    findings.map(code).join(', '),
  ]);
  const summary = summaryOfMoves(moves).map((line) => `- ${plain(line)}`);
  return section(
    MOVES_HEADING,
    rows.length > 0 &&
      blocks(
        summary.join('\n'),
        folded(plural(rows.length, 'case'), blocks(MOVES_LEGEND, excerpt(table(MOVES_COLUMNS, rows), bytes))),
      ),
  );
}

export function unreachedSection({ results }: Overview): string {
  const note = unreachedNoteOf(results);
  return note
    ? blocks('## Unreached agents and tools', note.heading, note.lines.map((line) => `- ${plain(line)}`).join('\n'))
    : '';
}

export function heading({ results, names, title, totals, conclusion }: Overview): string {
  const { filters, repeats } = results;
  const scope = filters.length > 0 ? `This run (filter ${filters.map(code).join(', ')}): ` : '';
  return blocks(
    `# ${plain(title)}`,
    `**${conclusion}**`,
    repeats === 1 && `**${LEADS_WARNING}**`,
    `${plain(names.reference)} against ${plain(names.candidate)}. ${scope}${totals}.`,
  );
}

export function runSection(overview: Overview): string {
  const { results, cases } = overview;
  const { earlier, notRun, startedAt } = results;
  const catalogued = cases.filter(({ sample, problem }) => sample && !problem).length;
  const facts = [
    `- Mode: ${plain(modeOf(results))}, started ${plain(startedAt)}`,
    catalogued > 0 && `- Judged cases that cover a catalogued behaviour: ${catalogued}`,
    ...caveatsOf(overview).map((caveat) => `- ${plain(caveat)}`),
    earlier.cases.length > 0 && `- Earlier results, which do not affect the exit code: ${totalsOf(earlier.cases)}`,
    notRun.length > 0 && `- Not run, and with no earlier result that still holds: ${plural(notRun.length, 'case')}`,
    ...(results.warnings ?? []).map((warning) => `- Warning: ${plain(warning)}`),
  ];
  return section('About this run', facts.filter(Boolean).join('\n'));
}
