import { capitalised, plural } from '../../core/lists.ts';
import { differenceCells } from '../cells.ts';
import { absenceOf } from '../explanation.ts';
import type { CaseDifference, Overview, ShownFinding } from '../overview.ts';
import { shorten } from '../text.ts';
import { blocks, code, folded, inHtml, plain, prose, section, table } from './syntax.ts';

const ROWS = { failing: 12, accepted: 4 };
const CASES_LISTED = 8;

export function failingSection(overview: Overview): string {
  const { failing, results } = overview;
  const described = (findings: ShownFinding[]) => blocks(...findings.map((each) => describe(each, overview)));
  if (results.strict) return section('Findings (known differences are not excused)', described(failing) || 'None.');
  return blocks(
    section('New findings', described(failing.filter(({ framework }) => !framework)) || 'None.'),
    section(
      'Framework differences that the suite has not accepted',
      described(failing.filter(({ framework }) => framework)),
    ),
  );
}

export function knownSections(overview: Overview): string {
  const { accepted } = overview;
  const gaps = accepted.filter(({ status }) => status === 'gap');
  const others = ['bug', 'intended'].flatMap((wanted) => accepted.filter(({ status }) => status === wanted));
  const index = (findings: ShownFinding[]) =>
    table(
      ['Finding', 'Id', 'Status', 'Harm', 'Cases'],
      findings.map(({ id, title, status, harm, fixedParts, cases, earlier }) => [
        prose(title),
        code(id),
        status + (fixedParts ? ', partly fixed' : '') + (earlier ? ' (earlier)' : ''),
        harm,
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
  const {
    id,
    title,
    status,
    topics,
    attribution,
    notes,
    link,
    where = {},
    cases,
    evidence,
    followers,
    rerun,
    accepted,
    earlier,
  } = finding;
  const shown = evidence.slice(0, accepted ? ROWS.accepted : ROWS.failing);
  const listed = cases.slice(0, accepted ? CASES_LISTED : undefined);
  const others = cases.length - listed.length;
  const facts = [
    code(id),
    status,
    plain(topics.join(', ')),
    link && (/^https?:\/\/[\w./#?=&%-]+$/.test(link) ? link : plain(link)),
    earlier && 'from earlier results',
  ];
  const places = Object.entries(where).map(([side, place]) => `${side}: ${code(place)}`);
  return blocks(
    `### ${prose(title)}`,
    facts.filter(Boolean).join(' · '),
    `**${prose(attribution)}**`,
    notes.map(([label, text]) => `- ${label}: ${prose(text)}`).join('\n'),
    evidenceTable(shown, overview),
    !accepted &&
      followers.length > 0 &&
      folded('What follows from it', evidenceTable(followers.slice(0, ROWS.failing), overview)),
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

export function evidenceTable(evidence: CaseDifference[], { names, cases }: Overview): string {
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
