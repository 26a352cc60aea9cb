import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { isStructural } from '../compare/difference.ts';
import type { Both } from '../core/sides.ts';
import { comparisonOf, explanationOf } from './explanation.ts';
import { maskedLines } from './masked.ts';
import { type Overview, rawFolderOf, type ShownCase } from './overview.ts';
import { colours, differenceLines, explanationLines } from './terminal.ts';
import { printable, printableLines } from './text.ts';
import { MARKS_LEGEND, standsOut, symbolOf, timelineOf } from './timeline.ts';

/** One case for the terminal: the two timelines side by side, then its differences by finding. */
export function renderCase(shown: ShownCase, { names, failing, accepted, results }: Overview, columns: number): string {
  const { id, verdict, about, earlier, problem, differences, outvoted } = shown;
  const title = [
    colours.bold(printable(`${id}: ${verdict}${earlier ? ' (earlier)' : ''}`)),
    ...(about ? [printable(about)] : []),
    '',
  ];
  if (problem) return [...title, printableLines(problem.cause)].join('\n');

  const width = Math.max(20, Math.floor((columns - 10) / 2));
  const rows = timelineOf(shown, 600);
  const timeline = rows.flatMap((row) => {
    const lines = sideBySide(`${String(row.turn ?? '').padStart(4)} ${symbolOf(row) || ' '} `, row.cells, width);
    return row.mark === 'fails' ? lines.map(colours.red) : standsOut(row) ? lines.map(colours.yellow) : lines;
  });
  const indented = (list: ShownCase['differences']) =>
    list.flatMap((each) => differenceLines(each, names)).map((line) => `  ${line}`);
  const findings = [...failing, ...accepted].flatMap((finding) => {
    const own = differences.filter((each) => each.finding === finding.id);
    if (own.length === 0) return [];
    const followers = own.filter(({ follows }) => follows);
    return [
      '',
      colours.bold(printable(`${finding.status}: ${finding.title} (${finding.id})`)),
      ...explanationLines(explanationOf(finding, own, comparisonOf(results, [shown]))),
      ...indented(own.filter(({ follows }) => !follows)),
      ...(followers.length > 0
        ? [colours.dim('  What follows:'), ...indented(followers).map((line) => `  ${line}`)]
        : []),
    ];
  });
  const flaky = outvoted.filter(isStructural);
  return [
    ...title,
    ...sideBySide('turn   ', names, width).map(colours.bold),
    ...timeline,
    ...(rows.some(({ mark }) => mark) ? [colours.dim(MARKS_LEGEND)] : []),
    ...findings,
    ...(flaky.length > 0 ? ['', colours.bold('Outvoted'), ...indented(flaky)] : []),
    '',
    ...maskedLines(shown.masked),
    colours.dim(printable(`Raw files: ${rawFolderOf(shown)}`)),
  ].join('\n');
}

function sideBySide(lead: string, cells: Both<string>, width: number): string[] {
  const [left = [], right = []] = [cells.reference, cells.candidate].map((text) =>
    wrapAnsi(printable(text), width, { hard: true }).split('\n'),
  );
  return Array.from({ length: Math.max(left.length, right.length) }, (_, line) => {
    const text = left[line] ?? '';
    return `${line === 0 ? lead : ' '.repeat(lead.length)}${text}${' '.repeat(Math.max(0, width - stringWidth(text)))} │ ${right[line] ?? ''}`.trimEnd();
  });
}
