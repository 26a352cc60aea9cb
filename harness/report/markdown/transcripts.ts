import { unique } from '../../core/lists.ts';
import { type Overview, rawFolderOf, rerunOf, type ShownCase } from '../overview.ts';
import { MARKS_LEGEND, symbolOf, timelineOf } from '../timeline.ts';
import { FROM_PAGE, linked, pageOf } from './pages.ts';
import { blocks, code, plain, table } from './syntax.ts';

const MAX_ROWS = 300;

const LEGEND =
  `${plain(MARKS_LEGEND)}. Rows that start with \`(server)\`, \`(a2a)\` or \`(ag-ui)\` are what the client was sent, ` +
  'and those without a bracket are the session.';

export function transcriptPage(shown: ShownCase, { names, results }: Overview): string {
  const { id, about, verdict, earlier, problem, differences } = shown;
  const timeline = timelineOf(shown, 300);
  const rows = timeline
    .slice(0, MAX_ROWS)
    .map((row) => [String(row.turn ?? ''), plain(symbolOf(row)), code(row.cells.reference), code(row.cells.candidate)]);
  const findings = unique(differences.flatMap(({ finding }) => finding ?? []));
  return blocks(
    `# ${plain(id)}: ${verdict}${earlier ? ' (earlier)' : ''}`,
    about && plain(about),
    problem
      ? plain(problem.cause.replaceAll('\n', ' '))
      : blocks(table(['Turn', '', plain(names.reference), plain(names.candidate)], rows), LEGEND),
    [
      timeline.length > rows.length && `- ${timeline.length - rows.length} more rows are in the raw files.`,
      findings.length > 0 &&
        `- Findings: ${findings.map((each) => linked(code(each), pageOf('finding', each), FROM_PAGE)).join(', ')}`,
      `- Raw files: ${code(rawFolderOf(shown))}, where \`reference\` is ${plain(names.reference)}`,
      `- Rerun: ${code(rerunOf(results, id))}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}
