import pc from 'picocolors';
import type { Difference } from '../compare/difference.ts';
import { plural } from '../core/lists.ts';
import { type Both, SIDES } from '../core/sides.ts';
import type { AbsentEntry } from '../verdict/results.ts';
import { type CaseResult, exitCodeOf, failingUnreached, type Results, type Verdict } from '../verdict/results.ts';
import { differenceCells, placeOf } from './cells.ts';
import type { Explanation } from './explanation.ts';
import { absenceOf } from './explanation.ts';
import { MOVES_HEADING, movesOf, summaryOfMoves } from './moves.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, type ShownFinding } from './overview.ts';
import { printable } from './text.ts';
import { unreachedNoteOf } from './unreached.ts';

// picocolors would also colour whenever CI is set, which puts escapes into piped output.
const wantsColour =
  !process.env.NO_COLOR &&
  (Boolean(process.env.FORCE_COLOR && process.env.FORCE_COLOR !== '0') ||
    (process.stdout.isTTY === true && process.env.TERM !== 'dumb'));
export const colours = pc.createColors(wantsColour);

const PAINT: Record<Verdict, (text: string) => string> = {
  match: colours.green,
  known: colours.cyan,
  diverged: colours.red,
  inconclusive: colours.yellow,
  broken: colours.magenta,
};

export function progressLine({ id, verdict }: CaseResult, done: number, total: number): string {
  return `${colours.dim(`[${String(done).padStart(String(total).length)}/${total}]`)} ${PAINT[verdict](verdict.padEnd(12))} ${printable(id)}`;
}

export function differenceLines(difference: Difference, names: Both<string>): string[] {
  const cells = differenceCells(difference, 140);
  const width = Math.max(...SIDES.map((side) => names[side].length));
  return [
    printable(placeOf(difference)),
    ...SIDES.filter((side) => cells[side]).map(
      (side) => `  ${colours.dim(printable(names[side].padEnd(width)))}  ${printable(cells[side])}`,
    ),
    ...(difference.note ? [`  ${printable(difference.note)}`] : []),
  ];
}

export function renderSummary(overview: Overview): string {
  const { results, names, failing, cases, totals, conclusion } = overview;
  const stale = results.unseen.filter((each) => each.stale);
  const warnings = cases
    .filter(({ earlier }) => !earlier)
    .flatMap(({ id, warnings }) => warnings.map((warning) => `${id}: ${warning}`));
  const paint = exitCodeOf(results) === 0 && results.complete ? colours.green : colours.red;
  return [
    ...failing.filter(({ earlier }) => !earlier).flatMap((finding) => findingLines(finding, names)),
    ...stale.flatMap(absenceLines),
    ...acceptedLines(overview.accepted.filter(({ earlier }) => !earlier)),
    ...moveLines(overview),
    ...unreachedLines(results),
    ...[...warnings, ...(results.warnings ?? [])].map(
      (warning) => `${colours.yellow('warning')} ${printable(warning)}`,
    ),
    '',
    `${printable(names.reference)} against ${printable(names.candidate)}, ${printable(modeOf(results))}`,
    ...caveatsOf(overview),
    totals,
    ...(results.repeats === 1 ? [colours.bold(LEADS_WARNING)] : []),
    colours.bold(paint(conclusion)),
  ].join('\n');
}

function findingLines(finding: ShownFinding, names: Both<string>): string[] {
  const { id, title, status, evidence, cases, rerun } = finding;
  return [
    '',
    `${colours.red(status)} ${colours.bold(printable(title))} ${colours.dim(`(${printable(id)}, ${plural(cases.length, 'case')})`)}`,
    ...explanationLines(finding),
    ...evidence.slice(0, 1).flatMap((difference) => differenceLines(difference, names).map((line) => `  ${line}`)),
    `  ${colours.dim(printable(rerun))}`,
  ];
}

export function explanationLines({ attribution, notes }: Explanation): string[] {
  return [attribution, ...notes.map(([label, text]) => `${label}: ${text}`)].map(
    (line) => `  ${printable(line.replaceAll(/\s+/g, ' '))}`,
  );
}

function absenceLines(entry: AbsentEntry): string[] {
  const { word, text } = absenceOf(entry);
  return [
    '',
    `${colours.red(word)} ${printable(entry.id)}: ${text}`,
    ...entry.pins.map((pin) => printable(`  ${pin.case ?? 'any case'} ${pin.path}`)),
  ];
}

function moveLines(overview: Overview): string[] {
  const lines = summaryOfMoves(movesOf(overview)).map((line) => `  ${printable(line)}`);
  return lines.length > 0 ? ['', MOVES_HEADING, ...lines] : [];
}

const UNREACHED_LISTED = 10;

function unreachedLines(results: Results): string[] {
  // Like findings, pairs that only earlier results use are left to the reports.
  const current = results.unreached?.filter(({ earlier }) => !earlier);
  const note = unreachedNoteOf(results, current?.length ? current : results.unreached);
  if (!note) return [];
  const listed = current?.length ? note.lines.slice(0, UNREACHED_LISTED) : [];
  const rest = note.lines.length - listed.length;
  const paint = failingUnreached(results).length > 0 ? colours.red : listed.length > 0 ? colours.yellow : colours.dim;
  return [
    '',
    paint(note.heading),
    ...listed.map((line) => `  ${printable(line)}`),
    ...(rest > 0 ? [colours.dim(`  The report lists ${plural(rest, 'more pair')} of agents.`)] : []),
  ];
}

const ACCEPTED = { listed: 10, withAdvice: 5 };

/** Those that a release has partly fixed are news, and come first. The most harmful say what to do. */
function acceptedLines(findings: ShownFinding[]): string[] {
  const shown = findings.toSorted((a, b) => Number(!a.fixedParts) - Number(!b.fixedParts)).slice(0, ACCEPTED.listed);
  const lines = shown.flatMap(({ id, title, status, harm, fixedParts, workaround }, index) => {
    const facts = [id, `${harm} harm`, status, ...(fixedParts ? [`partly fixed: ${fixedParts.join(', ')}`] : [])];
    const advice = workaround && harm !== 'low' && index < ACCEPTED.withAdvice ? [workaround.trim()] : [];
    return [
      `${colours.cyan('known')} ${printable(title)} ${colours.dim(printable(`(${facts.join(', ')})`))}`,
      ...advice.map((text) => `  What to do: ${printable(text.replaceAll(/\s+/g, ' '))}`),
    ];
  });
  const rest =
    findings.length > shown.length ? `Those and ${findings.length - shown.length} more pass.` : 'Those pass.';
  return lines.length > 0
    ? ['', ...lines, colours.dim(`${rest} The report says why each occurs, and what to do about it.`)]
    : [];
}
