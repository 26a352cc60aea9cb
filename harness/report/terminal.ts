import pc from 'picocolors';
import type { Difference } from '../compare/difference.ts';
import { plural } from '../core/lists.ts';
import { type Both, SIDES } from '../core/sides.ts';
import { type CaseResult, exitCodeOf, type Verdict } from '../verdict/results.ts';
import { differenceCells } from './cells.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, type ShownFinding } from './overview.ts';
import { printable } from './text.ts';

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
    printable(`${difference.dimension} ${difference.path}`),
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
    ...stale.flatMap(({ id, pins }) => [
      '',
      `${colours.red('stale')} ${printable(id)} no longer occurs as recorded. Remove it, or run with --update-known.`,
      ...pins.map((pin) => printable(`  ${pin.case} ${pin.path}`)),
    ]),
    ...warnings.map((warning) => `${colours.yellow('warning')} ${printable(warning)}`),
    '',
    `${printable(names.reference)} against ${printable(names.candidate)}, ${printable(modeOf(results))}`,
    ...caveatsOf(overview),
    totals,
    ...(results.repeats === 1 ? [colours.bold(LEADS_WARNING)] : []),
    colours.bold(paint(conclusion)),
  ].join('\n');
}

function findingLines(
  { id, title, status, reason, evidence, cases, rerun }: ShownFinding,
  names: Both<string>,
): string[] {
  return [
    '',
    `${colours.red(status)} ${colours.bold(printable(title))} ${colours.dim(`(${printable(id)}, ${plural(cases.length, 'case')})`)}`,
    ...(status !== 'new' && !reason?.trim() ? ['  Its entry in the known differences has no reason yet.'] : []),
    ...evidence.slice(0, 1).flatMap((difference) => differenceLines(difference, names).map((line) => `  ${line}`)),
    `  ${colours.dim(printable(rerun))}`,
  ];
}
