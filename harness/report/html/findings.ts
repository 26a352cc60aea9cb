import { HARMS } from '../../core/known-entry.ts';
import { plural, unique } from '../../core/lists.ts';
import { absenceOf } from '../explanation.ts';
import type { Overview, ShownFinding } from '../overview.ts';
import { anchorOf, badge, choice, command, filters, html, link, type Markup, prose, search } from './markup.ts';
import { differenceTable } from './values.ts';

const MOST = { rows: 8, briefs: 6, open: 20 };

const statusOf = ({ status, accepted, framework }: ShownFinding): string => (accepted || framework ? status : 'new');

const badgesOf = (finding: ShownFinding): Markup =>
  html`${badge(finding.harm, `${finding.harm} harm`)} ${badge(statusOf(finding))}`;

/** The first screen: what fails the run, and the worst of what passes. */
export function summarySection({ failing, accepted, isUpgrade, results }: Overview): Markup {
  const briefs = (heading: string, findings: ShownFinding[]) =>
    findings.length > 0 &&
    html`<h2>${heading}</h2><ol class="briefs">${findings.slice(0, MOST.briefs).map(brief)}</ol>
${findings.length > MOST.briefs && html`<p><a href="#findings">And ${findings.length - MOST.briefs} more</a></p>`}`;
  const unseen = results.unseen.map((entry) => {
    const { word, text } = absenceOf(entry);
    const cases = unique(entry.pins.flatMap((pin) => pin.case ?? [])).map((each) => html`${link('case', each)} `);
    return html`<li>${badge(word)} ${prose(entry.title)} <code>${entry.id}</code> ${prose(text)} ${cases}</li>`;
  });
  return html`<section id="summary" aria-label="Summary">${briefs(isUpgrade ? 'Changes in behaviour' : 'New, or not accepted', failing)}
${unseen.length > 0 && html`<details ${results.unseen.some(({ stale }) => stale) && html`open`}><summary>${plural(unseen.length, 'known difference')} did not occur as recorded. On the versions that they name, that fails the run.</summary><ul>${unseen}</ul></details>`}
${briefs('Known findings, most harmful first', accepted)}</section>`;
}

function brief(finding: ShownFinding): Markup {
  const { id, title, reason, attribution, notes } = finding;
  const [, advice] = notes.find(([label]) => label === 'What to do') ?? [];
  return html`<li>${badgesOf(finding)} <a href="#${anchorOf('finding', id)}"><b>${prose(title)}</b></a>
<p>${prose(reason ?? attribution)}</p>${advice && html`<p><b>What to do:</b> ${prose(advice)}</p>`}</li>`;
}

export function findingsSection(overview: Overview): Markup {
  const findings = [...overview.failing, ...overview.accepted];
  const controls = [
    search('q', 'Search', 'Title, reason, case or value'),
    choice('harm', 'Harm', HARMS),
    choice('topic', 'Topic', unique(findings.flatMap(({ topics }) => topics)).sort()),
    choice('status', 'Status', unique(findings.map(statusOf)).sort()),
  ];
  return html`<section aria-labelledby="findings"><h2 id="findings">Findings</h2>
${filters('.finding', 'Filter findings', controls)}
${findings.map((finding, index) => findingCard(finding, overview, !finding.accepted && index < MOST.open))}</section>`;
}

function findingCard(finding: ShownFinding, { names }: Overview, isOpen: boolean): Markup {
  const { id, title, harm, basis, topics, attribution, notes, link: url, places, cases, evidence, followers } = finding;
  const anchor = anchorOf('finding', id);
  const rows = (all: ShownFinding['evidence']) =>
    differenceTable(all.slice(0, MOST.rows), names, (row) => html`· ${link('case', row.case)}`);
  return html`<details class="finding" id="${anchor}" data-status="${statusOf(finding)}" data-harm="${harm}" data-topic="${topics.join('\n')}" ${isOpen && html`open`}>
<summary>${badgesOf(finding)} ${prose(title)} <small>${!finding.accepted && 'fails the run, '}${plural(cases.length, 'case')}${finding.earlier && ', earlier'}</small></summary>
<p><b>${prose(attribution)}</b> <small>${topics.join(', ')}</small></p>
${notes.map(([label, text]) => html`<p><b>${label}:</b> ${prose(text)}</p>`)}
${rows(evidence)}
${evidence.length > MOST.rows && html`<p><small>${plural(evidence.length - MOST.rows, 'more difference')} under the cases.</small></p>`}
${followers.length > 0 && html`<details class="followers"><summary>What follows from it (${followers.length})</summary>${rows(followers)}</details>`}
${basis && html`<p>Evidence for its status: ${prose(basis)}</p>`}
${places.map(([runtime, place]) => html`<p>Arises in ${runtime}: <code>${place}</code></p>`)}
<p>Cases: ${cases.map((each) => html`${link('case', each)} `)}</p>
${command('Rerun', finding.rerun)}
<p><a href="#${anchor}">Link to this finding</a> <code>${id}</code>${url && /^https?:\/\//.test(url) && html` · <a href="${url}" rel="noreferrer">${url}</a>`}</p>
</details>`;
}
