import { plural, unique } from '../../core/lists.ts';
import { absenceOf } from '../explanation.ts';
import type { Overview, ShownFinding } from '../overview.ts';
import { anchorOf, badge, html, link, type Markup, prose } from './markup.ts';
import { differenceTable } from './values.ts';

const ROWS = 8;

const dimensionsOf = ({ evidence }: ShownFinding): string[] => unique(evidence.map(({ dimension }) => dimension));

const statusOf = ({ status, accepted, framework }: ShownFinding): string => (accepted || framework ? status : 'new');

export function findingsSection(overview: Overview): Markup {
  const findings = [...overview.failing, ...overview.accepted];
  const choice = (id: string, label: string, values: string[]) =>
    html`<label>${label} <select id="${id}"><option value="">all</option>${unique(values)
      .sort()
      .map((value) => html`<option>${value}</option>`)}</select></label>`;
  const unseen = overview.results.unseen.map((entry) => {
    const { word, text } = absenceOf(entry);
    const cases = unique(entry.pins.flatMap((pin) => pin.case ?? [])).map((each) => html`${link('case', each)} `);
    return html`<li>${badge(word)} ${prose(entry.title)} <code>${entry.id}</code> ${prose(text)} ${cases}</li>`;
  });
  return html`<section aria-labelledby="findings"><h2 id="findings">Findings</h2>
${unseen.length > 0 && html`<p>Known differences that did not occur as recorded. On the versions that they name, that fails the run.</p><ul>${unseen}</ul>`}
<div class="filters" role="search">
<label>Search <input id="search" type="search" placeholder="Title, reason, case or value"></label>
${choice('status', 'Status', findings.map(statusOf))}
${choice('dimension', 'Dimension', findings.flatMap(dimensionsOf))}
<output id="count" aria-live="polite">${plural(findings.length, 'finding')}</output>
</div>
${findings.map((finding) => findingCard(finding, overview))}</section>`;
}

function findingCard(finding: ShownFinding, { names }: Overview): Markup {
  const {
    id,
    title,
    harm,
    topics,
    attribution,
    notes,
    link: url,
    where = {},
    cases,
    evidence,
    followers,
    rerun,
    earlier,
    accepted,
  } = finding;
  const anchor = anchorOf('finding', id);
  const places = Object.entries(where).map(([side, place]) => html` ${side}: <code>${place}</code>`);
  return html`<details class="finding" id="${anchor}" data-status="${statusOf(finding)}" data-dimensions="${dimensionsOf(finding).join(' ')}" ${!accepted && html`open`}>
<summary>${badge(statusOf(finding))} ${prose(title)} <small>${!accepted && 'fails the run, '}${harm} harm, ${plural(cases.length, 'case')}${earlier && ', earlier'}</small></summary>
<p><b>${prose(attribution)}</b> <small>${topics.join(', ')}</small></p>
${notes.map(([label, text]) => html`<p><b>${label}:</b> ${prose(text)}</p>`)}
${differenceTable(evidence.slice(0, ROWS), names, (row) => html`· ${link('case', row.case)}`)}
${evidence.length > ROWS && html`<p><small>${plural(evidence.length - ROWS, 'more difference')} under the cases.</small></p>`}
${followers.length > 0 && html`<details class="followers"><summary>What follows from it (${followers.length})</summary>${differenceTable(followers.slice(0, ROWS), names, (row) => html`· ${link('case', row.case)}`)}</details>`}
${places.length > 0 && html`<p>Arises in${places}</p>`}
<p>Cases: ${cases.map((each) => html`${link('case', each)} `)}</p>
<p>Rerun: <code>${rerun}</code></p>
<p><a href="#${anchor}">Link to this finding</a> <code>${id}</code>${url && /^https?:\/\//.test(url) && html` · <a href="${url}" rel="noreferrer">${url}</a>`}</p>
</details>`;
}
