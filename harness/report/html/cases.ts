import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isStructural } from '../../compare/difference.ts';
import { asList, asObject } from '../../core/json.ts';
import { stringifyJson, tryParseJson } from '../../core/json-text.ts';
import { plural } from '../../core/lists.ts';
import { SIDES, type Side } from '../../core/sides.ts';
import type { TranscriptRow, VotedDifference } from '../../verdict/results.ts';
import { markOf, transcriptCells } from '../cells.ts';
import { type Overview, rawFolderOf, type ShownCase } from '../overview.ts';
import { shorten } from '../text.ts';
import { anchorOf, badge, html, type Markup, table } from './markup.ts';
import { CELL_LENGTH, differenceTable, findingLink, markedCells } from './values.ts';

// Keeps the page quick to open. The raw files have everything.
const MAX_ROWS = 500;
const MAX_REQUEST_TEXT = 100_000;

export function casesSection(overview: Overview, out: string): Markup {
  const skipped = [
    ...(overview.results.leftOut ?? []),
    ...overview.results.notRun.map((id) => ({ id, reason: 'not run' })),
  ];
  return html`<section aria-labelledby="cases"><h2 id="cases">Cases</h2>${overview.cases.map((each) => caseCard(each, overview, out))}
${skipped.length > 0 && html`<details><summary>${plural(skipped.length, 'case')} without a result</summary><ul>${skipped.map(({ id, reason }) => html`<li>${id}: ${reason}</li>`)}</ul></details>`}</section>`;
}

function caseCard(shown: ShownCase, { names }: Overview, out: string): Markup {
  const {
    id,
    verdict,
    about,
    earlier,
    problem,
    warnings,
    transcript,
    differences,
    outvoted,
    repeats,
    masked = [],
  } = shown;
  const list = (title: string, rows: VotedDifference[]) =>
    rows.length > 0 &&
    html`<details><summary>${title} (${rows.length})</summary>${differenceTable(rows.slice(0, MAX_ROWS), names, findingLink)}</details>`;
  const requests = SIDES.map(
    (side) => html`<div><h4>${names[side]}</h4><pre tabindex="0">${requestsOf(shown, side, out)}</pre></div>`,
  );
  const timeline = html`${table(['Turn', 'Differs', names.reference, names.candidate], transcript.slice(0, MAX_ROWS).map(timelineRow), 'timeline')}
${transcript.length > MAX_ROWS && html`<p>${plural(transcript.length - MAX_ROWS, 'more row')} in the raw files.</p>`}
<details class="requests"><summary>Model requests</summary><div class="sides">${requests}</div></details>
${list('Structural differences', differences.filter(isStructural))}
${list(
  'Cosmetic differences',
  differences.filter((each) => !isStructural(each)),
)}
${list('Outvoted differences', outvoted.filter(isStructural))}
${masked.length > 0 && html`<details><summary>Masked values (${masked.length})</summary><ul>${masked.map(({ label, path }) => html`<li><code>${label}</code> at <code>${path}</code></li>`)}</ul></details>`}
<p><small>${repeats.usable} of ${plural(repeats.requested, 'repeat')} usable. Raw files: <code>${rawFolderOf(shown)}</code></small></p>`;
  return html`<details class="case" id="${anchorOf('case', id)}"><summary>${badge(verdict)} <b>${id}</b> <small>${earlier && '(earlier) '}${about}</small></summary>
${warnings.map((warning) => html`<p>Warning: ${warning}</p>`)}${problem ? html`<pre>${problem.cause}</pre>` : timeline}</details>`;
}

function timelineRow(row: TranscriptRow): Markup {
  const cells = transcriptCells(row, CELL_LENGTH);
  const values = row.differs
    ? markedCells(cells)
    : html`<td class="value">${cells.reference}</td><td class="value">${cells.candidate}</td>`;
  return html`<tr class="${row.differs}"><td>${row.turn + 1}</td><td title="${row.differs}">${markOf(row)}</td>${values}</tr>`;
}

function requestsOf(shown: ShownCase, side: Side, out: string): string {
  try {
    const calls = asList(
      tryParseJson(readFileSync(join(out, rawFolderOf(shown), side, 'model-requests.json'), 'utf8')),
    );
    const texts = calls
      .map(asObject)
      .map(
        ({ turn, request }, index) => `Request ${index + 1}, turn ${Number(turn) + 1}\n${stringifyJson(request, 1)}`,
      );
    return shorten(texts.join('\n\n'), MAX_REQUEST_TEXT) || 'The model was not called.';
  } catch {
    return 'The raw files of this run are no longer there.';
  }
}
