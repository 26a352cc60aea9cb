import { isStructural } from '../../compare/difference.ts';
import { groupBy, plural } from '../../core/lists.ts';
import type { Both } from '../../core/sides.ts';
import { VERDICTS, type Verdict, type VotedDifference } from '../../verdict/results.ts';
import { type Overview, rawFolderOf, rerunOf, type ShownCase } from '../overview.ts';
import { MARKS, type TimelineRow, timelineOf } from '../timeline.ts';
import { anchorOf, badge, choice, command, filters, html, link, type Markup, search, table } from './markup.ts';
import { requestsDiff } from './requests.ts';
import { CELL_LENGTH, differenceTable, findingLink, markedCells, sideCells } from './values.ts';

// Keeps the page quick to open. The raw files have everything.
const MAX_ROWS = 500;
const MAX_UNFOLDED_TILES = 60;

// The tiles do not rely on colour alone.
const SYMBOLS: Record<Verdict, string> = { match: '=', known: '≈', diverged: '≠', inconclusive: '?', broken: '!' };

export const hasPassed = ({ verdict }: ShownCase): boolean => verdict === 'match' || verdict === 'known';

export function familiesSection({ families, cases }: Overview): Markup {
  const rows = families.map(({ name, cases: members }) => {
    const tiles = members.map(
      ({ id, verdict }) =>
        html`<a class="tile ${verdict}" href="#${anchorOf('case', id)}" aria-label="${id}: ${verdict}">${SYMBOLS[verdict]} ${id.slice(id.indexOf('/') + 1)}</a>`,
    );
    const counts = [...groupBy(members, ({ verdict }) => verdict)].map(
      ([verdict, { length }]) => `${length} ${verdict}`,
    );
    const isOpen = cases.length <= MAX_UNFOLDED_TILES || !members.every(hasPassed);
    return html`<details ${isOpen && html`open`}><summary><b>${name}</b> <small>${counts.join(', ')}</small></summary><p class="tiles">${tiles}</p></details>`;
  });
  const legend = VERDICTS.map((verdict) => `${SYMBOLS[verdict]} ${verdict}`).join(', ');
  return html`<section aria-labelledby="map"><h2 id="map">Families</h2><small>${legend}</small>${rows}</section>`;
}

export function casesSection(overview: Overview, out: string): Markup {
  const skipped = [
    ...(overview.results.leftOut ?? []),
    ...overview.results.notRun.map((id) => ({ id, reason: 'not run' })),
  ];
  return html`<section aria-labelledby="cases"><h2 id="cases">Cases</h2>
${filters('.case', 'Filter cases', [search('case', 'Find a case', 'Id, description or value'), choice('verdict', 'Verdict', VERDICTS)])}
${overview.cases.map((each) => caseCard(each, overview, out))}
${skipped.length > 0 && html`<details><summary>${plural(skipped.length, 'case')} without a result</summary><ul>${skipped.map(({ id, reason }) => html`<li>${id}: ${reason}</li>`)}</ul></details>`}</section>`;
}

function caseCard(shown: ShownCase, { names, results }: Overview, out: string): Markup {
  const { id, verdict, about, earlier, problem, warnings, repeats } = shown;
  const anchor = anchorOf('case', id);
  return html`<details class="case" id="${anchor}" data-verdict="${verdict}"><summary>${badge(verdict)} <b>${id}</b> <small>${earlier && '(earlier) '}${about}</small></summary>
${warnings.map((warning) => html`<p>Warning: ${warning}</p>`)}${problem ? html`<pre>${problem.cause}</pre>` : comparison(shown, names, out)}
${command('Rerun', rerunOf(results, id))}
<p><a href="#${anchor}">Link to this case</a> <small>${repeats.usable} of ${plural(repeats.requested, 'repeat')} usable. Raw files: <code>${rawFolderOf(shown)}</code></small></p></details>`;
}

function comparison(shown: ShownCase, names: Both<string>, out: string): Markup {
  const { differences, outvoted, masked = [] } = shown;
  const list = (title: string, rows: VotedDifference[]) =>
    rows.length > 0 &&
    html`<details><summary>${title} (${rows.length})</summary>${differenceTable(rows.slice(0, MAX_ROWS), names, findingLink)}</details>`;
  const timeline = timelineOf(shown, CELL_LENGTH);
  const rows = timeline.slice(0, MAX_ROWS).map((row) => timelineRow(row, names));
  const cosmetic = differences.filter((each) => !isStructural(each));
  return html`${table(['Turn', 'Difference', names.reference, names.candidate], rows, 'timeline')}
${timeline.length > MAX_ROWS && html`<p>${plural(timeline.length - MAX_ROWS, 'more row')} in the raw files.</p>`}
<details class="requests"><summary>Model requests</summary>${requestsDiff(shown, names, out)}</details>
${list('Structural differences', differences.filter(isStructural))}
${list('Cosmetic differences', cosmetic)}
${list('Outvoted differences', outvoted.filter(isStructural))}
${masked.length > 0 && html`<details><summary>Masked values (${masked.length})</summary><ul>${masked.map(({ label, path }) => html`<li><code>${label}</code> at <code>${path}</code></li>`)}</ul></details>`}`;
}

function timelineRow({ turn, cells, mark, findings }: TimelineRow, names: Both<string>): Markup {
  const verdict =
    mark && html`${MARKS[mark].symbol} ${MARKS[mark].meaning}${findings.map((id) => html`<br>${link('finding', id)}`)}`;
  return html`<tr class="${mark}"><td data-label="Turn">${turn}</td><td class="verdict">${verdict}</td>${(mark ? markedCells : sideCells)(cells, names)}</tr>`;
}
