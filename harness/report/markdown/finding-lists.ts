import { HARMS } from '../../core/known-entry.ts';
import { capitalised, groupBy, plural } from '../../core/lists.ts';
import { differenceCells } from '../cells.ts';
import type { Overview, ShownFinding } from '../overview.ts';
import { brief, describe, EXTENTS, findingsTable } from './findings.ts';
import { FINDINGS_PAGE, FROM_PAGE, FROM_REPORT, fitting, type Linker, linked, pageOf } from './pages.ts';
import { blocks, code, plain, prose, section } from './syntax.ts';

const MOST = { described: 8, briefs: 6, rows: 10 };
const BYTES = { described: 14_000, briefs: 10_000, rows: 7000, releaseNotes: 36_000 };

const theRest = (count: number, linker?: Linker): string | false =>
  count > 0 && `${linked('The list of all findings', FINDINGS_PAGE, linker)} has ${count} more.`;

/** Findings that are already in order: the first in some detail, the next in a line each, and a link to the rest. */
function tapered(findings: ShownFinding[], leading: string[], separator: string, linker?: Linker): string {
  const next = linker ? findings.slice(leading.length, leading.length + MOST.rows) : [];
  const [, , ...rows] = fitting(findingsTable(next, FROM_REPORT).split('\n'), BYTES.rows);
  return blocks(
    leading.join(separator),
    findingsTable(next.slice(0, rows.length), FROM_REPORT),
    theRest(findings.length - leading.length - rows.length, linker),
  );
}

export function failingSection(overview: Overview): string {
  const { failing, results, isUpgrade } = overview;
  if (isUpgrade) return releaseNotes(overview);
  const described = (findings: ShownFinding[]) => {
    const texts = findings.slice(0, MOST.described).map((each) => describe(each, overview, EXTENTS.short, FROM_REPORT));
    return tapered(findings, fitting(texts, BYTES.described), '\n\n', FROM_REPORT);
  };
  if (results.strict) return section('Findings (known differences are not excused)', described(failing) || 'None.');
  return blocks(
    section('New findings', described(failing.filter(({ framework }) => !framework)) || 'None.'),
    section(
      'Framework differences that the suite has not accepted',
      described(failing.filter(({ framework }) => framework)),
    ),
  );
}

export function knownSection({ accepted }: Overview, linker?: Linker): string {
  const counts = HARMS.map((harm) => `${accepted.filter((each) => each.harm === harm).length} ${harm}`);
  const briefs = accepted.slice(0, MOST.briefs).map((each) => brief(each, linker));
  return section(
    'Known findings, most harmful first',
    accepted.length > 0 &&
      blocks(
        `These do not fail the run. By harm: ${counts.join(', ')}.`,
        tapered(accepted, fitting(briefs, BYTES.briefs), '\n', linker),
      ),
  );
}

/** Between two versions of one runtime, each finding is something that the release changed. */
function releaseNotes({ failing, names }: Overview): string {
  const lines = failing.map((finding, index) => {
    const { id, title, harm, topics, evidence, cases, workaround } = finding;
    const cells = evidence[0] && differenceCells(evidence[0], 120);
    const where = `${plain(topics.join(', '))}; ${plural(cases.length, 'case')}, ${linked(code(id), pageOf('finding', id), FROM_REPORT)}`;
    return [
      failing[index - 1]?.harm !== harm && `\n### ${capitalised(harm)} harm\n`,
      `- **${prose(title)}** (${where})`,
      cells?.reference && `  - In ${plain(names.reference)}: ${code(cells.reference)}`,
      cells?.candidate && `  - In ${plain(names.candidate)}: ${code(cells.candidate)}`,
      workaround && `  - What to do: ${prose(workaround)}`,
    ]
      .filter(Boolean)
      .join('\n');
  });
  const shown = fitting(lines, BYTES.releaseNotes);
  return section(
    'Changes in behaviour',
    blocks(shown.join('\n').trim(), theRest(failing.length - shown.length, FROM_REPORT)) || 'None.',
  );
}

export function findingsPage({ failing, accepted }: Overview): string {
  const byHarm = groupBy(accepted, ({ harm }) => harm);
  return blocks(
    '# All findings',
    section('Findings that fail the run', findingsTable(failing, FROM_PAGE)),
    ...HARMS.map((harm) => section(`Known findings of ${harm} harm`, findingsTable(byHarm.get(harm) ?? [], FROM_PAGE))),
  );
}
