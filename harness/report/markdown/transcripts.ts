import { markOf, transcriptCells } from '../cells.ts';
import { type Overview, rawFolderOf, type ShownCase } from '../overview.ts';
import { blocks, code, folded, inHtml, plain, section, table } from './syntax.ts';

const MAX_ROWS = 24;

export function transcriptSection(overview: Overview): string {
  const differing = ['diverged', 'known'].flatMap((wanted) =>
    overview.cases.filter(({ verdict }) => verdict === wanted),
  );
  const lead =
    '`≠` marks a structural difference and `~` a cosmetic one. Rows that agree are left out unless they stand beside a difference. ' +
    'Those that start with `(server)`, `(a2a)` or `(ag-ui)` are what the client was sent, and the others are the session.';
  return section(
    'Transcripts',
    differing.length > 0 && blocks(lead, ...differing.map((each) => transcriptOf(each, overview))),
  );
}

function transcriptOf(shown: ShownCase, { names }: Overview): string {
  const { id, about, verdict, earlier, transcript, differences } = shown;
  const inSession = transcript.some(({ differs }) => differs === 'structural');
  const isNear = (index: number) =>
    !inSession || [-1, 0, 1].some((offset) => transcript[index + offset]?.differs === 'structural');
  const rows = transcript.flatMap((row, index) => {
    if (!isNear(index)) return index > 0 && !isNear(index - 1) ? [] : [['', '', '…', '…']];
    const { reference, candidate } = transcriptCells(row, 110);
    return [[String(row.turn + 1), markOf(row), code(reference), code(candidate)]];
  });
  const elsewhere = differences.filter(
    ({ finding, dimension }) => finding && (dimension === 'model-requests' || dimension === 'expectation'),
  );
  const body = blocks(
    about && plain(about),
    table(
      ['Turn', '', plain(names.reference), plain(names.candidate)],
      rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS), ['', '', '…', '…']] : rows,
    ),
    elsewhere.length > 0 &&
      `Outside the session: ${[...new Set(elsewhere.map(({ path }) => code(path)))].slice(0, 6).join(', ')}`,
    `Raw files: ${code(rawFolderOf(shown))}`,
  );
  return folded(`${inHtml(id)}: ${verdict}${earlier ? ' (earlier)' : ''}`, body);
}
