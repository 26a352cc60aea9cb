import { capitalised, plural } from '../../core/lists.ts';
import { differenceCells, turnOf } from '../cells.ts';
import { absenceOf } from '../explanation.ts';
import type { CaseDifference, Overview, ShownFinding } from '../overview.ts';
import { shorten } from '../text.ts';
import { type Linker, linked, pageOf } from './pages.ts';
import { blocks, code, folded, plain, prose, section, table } from './syntax.ts';

/** How much of a finding is shown: in a text that holds several, and on its own page. */
export const EXTENTS = { short: { rows: 4, cases: 8 }, whole: { rows: 40, cases: Number.POSITIVE_INFINITY } };

export function describe(finding: ShownFinding, overview: Overview, extent = EXTENTS.short, linker?: Linker): string {
  const { id, title, status, harm, basis, topics, attribution, notes, link, places, cases, evidence, followers } =
    finding;
  const shown = evidence.slice(0, extent.rows);
  const listed = cases.slice(0, extent.cases);
  const others = cases.length - listed.length;
  const isWhole = extent === EXTENTS.whole;
  const facts = [
    isWhole ? code(id) : linked(code(id), pageOf('finding', id), linker),
    status,
    `${harm} harm`,
    plain(topics.join(', ')),
    link && (/^https?:\/\/[\w./#?=&%-]+$/.test(link) ? link : plain(link)),
    finding.earlier && 'from earlier results',
  ];
  return blocks(
    `${isWhole ? '#' : '###'} ${prose(title)}`,
    facts.filter(Boolean).join(' · '),
    `**${prose(attribution)}**`,
    notes.map(([label, text]) => `- ${label}: ${prose(text)}`).join('\n'),
    evidenceTable(shown, overview),
    followers.length > 0 && folded('What follows from it', evidenceTable(followers.slice(0, extent.rows), overview)),
    [
      evidence.length > shown.length &&
        `- ${plural(evidence.length - shown.length, 'more difference')} in \`runs/results.json\``,
      basis && `- Evidence for its status: ${prose(basis)}`,
      places.length > 0 && `- Arises in ${places.map(([runtime, place]) => `${runtime}: ${code(place)}`).join('; ')}`,
      `- Cases: ${listed.map((each) => linked(code(each), pageOf('case', each), linker)).join(', ')}${others > 0 ? ` and ${others} more` : ''}`,
      `- Rerun: ${code(finding.rerun)}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

/** What a reader needs to decide: the effect, and what to do about it. */
export function brief(finding: ShownFinding, linker?: Linker): string {
  const { id, title, harm, reason = '', notes } = finding;
  const advice = notes.filter(([label]) =>
    ['Partly fixed', 'Fixed upstream', 'What to do', 'Accepted'].includes(label),
  );
  return [
    `- **${prose(title)}** (${linked(code(id), pageOf('finding', id), linker)}, ${statusOf(finding)}, ${harm} harm). ${prose(reason)}`,
    ...advice.map(([label, text]) => `  - ${label}: ${prose(text)}`),
  ].join('\n');
}

const statusOf = ({ status, fixedParts, earlier }: ShownFinding): string =>
  status + (fixedParts ? ', partly fixed' : '') + (earlier ? ' (earlier)' : '');

export function findingsTable(findings: ShownFinding[], linker: Linker): string {
  const rows = findings.map((each) => [
    prose(each.title),
    linked(code(each.id), pageOf('finding', each.id), linker),
    statusOf(each),
    each.harm,
    String(each.cases.length),
  ]);
  return rows.length > 0 ? table(['Finding', 'Id', 'Status', 'Harm', 'Cases'], rows) : '';
}

export function evidenceTable(evidence: CaseDifference[], { names, cases }: Overview): string {
  const rows = evidence.map((each) => {
    const { reference, candidate } = differenceCells(each, 160);
    const usable = cases.find(({ id }) => id === each.case)?.repeats.usable;
    const where = `${[code(each.case), turnOf(each), code(each.path)].filter(Boolean).join(' ')}${each.note ? ` ${plain(shorten(each.note, 200))}` : ''}`;
    return [each.dimension, where, code(reference), code(candidate), `${each.votes}/${usable}`];
  });
  return table(['Dimension', 'Where', plain(names.reference), plain(names.candidate), 'Votes'], rows);
}

export function unseenSection({ results }: Overview, stale: boolean): string {
  const items = results.unseen
    .filter((each) => each.stale === stale)
    .map((entry) => {
      const { word, text } = absenceOf(entry);
      const pins = entry.pins.map((pin) => `  - ${pin.case ? code(pin.case) : 'any case'} ${code(pin.path)}`);
      return [`- **${capitalised(word)}:** ${prose(entry.title)} (${code(entry.id)}). ${prose(text)}`, ...pins].join(
        '\n',
      );
    });
  const lead = stale
    ? 'These no longer occur as recorded, and fail the run.'
    : 'These were recorded on other versions, and do not occur as recorded on these.';
  return section(
    stale ? 'Stale known differences' : 'No longer seen',
    items.length > 0 && blocks(lead, items.join('\n')),
  );
}
