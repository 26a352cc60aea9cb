import { plural } from '../../core/lists.ts';
import { differenceCells } from '../cells.ts';
import type { Evidence, Overview, ShownFinding } from '../overview.ts';
import { shorten } from '../text.ts';
import { blocks, code, folded, inHtml, plain, prose, section, table } from './syntax.ts';

const ROWS = { failing: 12, accepted: 4 };
const CASES_LISTED = 8;

export function failingSection(overview: Overview): string {
  return section(
    overview.results.strict ? 'Findings (known differences are not excused)' : 'New findings',
    blocks(...overview.failing.map((each) => describe(each, overview))) || 'None.',
  );
}

export function knownSections(overview: Overview): string {
  const { accepted } = overview;
  const gaps = accepted.filter(({ status }) => status === 'gap');
  const others = ['bug', 'intended'].flatMap((wanted) => accepted.filter(({ status }) => status === wanted));
  const index = (findings: ShownFinding[]) =>
    table(
      ['Finding', 'Id', 'Status', 'Cases'],
      findings.map(({ id, title, status, cases, earlier }) => [
        prose(title),
        code(id),
        status + (earlier ? ' (earlier)' : ''),
        String(cases.length),
      ]),
    );
  return blocks(
    section('Known findings', others.length > 0 && index(others)),
    section(
      'Capability gaps',
      gaps.length > 0 &&
        blocks('Each was observed in this run, and goes stale when the runtime gains the feature.', index(gaps)),
    ),
    section(
      'Known findings and gaps in detail',
      blocks(
        ...[...others, ...gaps].map((each) => folded(inHtml(`${each.id}: ${each.status}`), describe(each, overview))),
      ),
    ),
    unseenSection(overview, false),
  );
}

export function describe(finding: ShownFinding, overview: Overview): string {
  const { id, title, status, reason, link, where = {}, cases, evidence, rerun, accepted, earlier } = finding;
  const shown = evidence.slice(0, accepted ? ROWS.accepted : ROWS.failing);
  const listed = cases.slice(0, accepted ? CASES_LISTED : undefined);
  const others = cases.length - listed.length;
  const facts = [
    code(id),
    status,
    link && (/^https?:\/\/[\w./#?=&%-]+$/.test(link) ? link : plain(link)),
    earlier && 'from earlier results',
  ];
  const places = Object.entries(where).map(([side, place]) => `${side}: ${code(place)}`);
  return blocks(
    `### ${prose(title)}`,
    facts.filter(Boolean).join(' · '),
    reason?.trim() ? prose(reason) : status !== 'new' && '**Its entry has no reason yet, so it still fails.**',
    evidenceTable(shown, overview),
    [
      evidence.length > shown.length &&
        `- ${plural(evidence.length - shown.length, 'more difference')} in \`runs/results.json\``,
      places.length > 0 && `- Arises in ${places.join('; ')}`,
      `- Cases: ${listed.map(code).join(', ')}${others > 0 ? ` and ${others} more (see All cases)` : ''}`,
      `- Rerun: ${code(rerun)}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

export function evidenceTable(evidence: Evidence[], { names, cases }: Overview): string {
  const rows = evidence.map((each) => {
    const { reference, candidate } = differenceCells(each, 160);
    const usable = cases.find(({ id }) => id === each.case)?.repeats.usable;
    const where = `${code(each.case)} ${code(each.path)}${each.note ? ` ${plain(shorten(each.note, 200))}` : ''}`;
    return [each.dimension, where, code(reference), code(candidate), `${each.votes}/${usable}`];
  });
  return table(['Dimension', 'Where', plain(names.reference), plain(names.candidate), 'Votes'], rows);
}

export function unseenSection({ results }: Overview, stale: boolean): string {
  const items = results.unseen
    .filter((each) => each.stale === stale)
    .map(({ id, title, pins }) =>
      [`- ${prose(title)} (${code(id)})`, ...pins.map((pin) => `  - ${code(pin.case)} ${code(pin.path)}`)].join('\n'),
    );
  const lead = stale
    ? 'These no longer occur as recorded, and fail the run. Remove them, or run with `--update-known`.'
    : 'These were recorded on other versions, and do not occur on these.';
  return section(
    stale ? 'Stale known differences' : 'No longer seen',
    items.length > 0 && blocks(lead, items.join('\n')),
  );
}
