import { createHash } from 'node:crypto';
import { exitCodeOf } from '../../verdict/results.ts';
import { MOVES_COLUMNS, MOVES_HEADING, MOVES_LEGEND, movesOf } from '../moves.ts';
import type { ShownCase } from '../overview.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, totalsOf } from '../overview.ts';
import { TERMS, TERMS_CAVEAT } from '../terms.ts';
import { unreachedNoteOf } from '../unreached.ts';
import { wireButtons } from './browser/buttons.ts';
import { filterLists } from './browser/filters.ts';
import { keepPlace } from './browser/place.ts';
import { casesSection, familiesSection, hasPassed } from './cases.ts';
import { findingsSection, summarySection } from './findings.ts';
import { badge, html, link, Markup, table } from './markup.ts';
import style from './page.css?raw';

const CASES_LINKED = 10;

export function renderHtml(overview: Overview, out: string): string {
  const script = [filterLists, keepPlace, wireButtons].map((part) => `(${part})();`).join('\n');
  // A second guard behind escaping: the page may load nothing, and run only its own script.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${overview.title}</title><style>${new Markup(style)}</style></head>
<body>${header(overview)}<main>${summarySection(overview)}${findingsSection(overview)}${movesSection(overview)}${unreachedSection(overview)}
${familiesSection(overview)}${casesSection(overview, out)}${termsSection(overview)}</main>
<script>${new Markup(script)}</script></body></html>
`.text;
}

function header(overview: Overview): Markup {
  const { results, names, title, totals, conclusion } = overview;
  const failed = overview.cases.filter((each) => !each.earlier && !hasPassed(each));
  const linked = (label: string, cases: ShownCase[]) =>
    cases.length > 0 &&
    html`<p>${label}: ${cases.slice(0, CASES_LINKED).map(({ id }) => html`${link('case', id)} `)}${cases.length > CASES_LINKED && html`<a href="#map">and ${cases.length - CASES_LINKED} more</a>`}</p>`;
  return html`<header><div class="top"><h1>${title}</h1>
<nav aria-label="Sections"><a href="#findings">Findings</a><a href="#map">Families</a><a href="#cases">Cases</a><a href="#terms">Terms</a><button id="theme" type="button">Light or dark</button></nav></div>
<p class="conclusion ${exitCodeOf(results) === 0 && results.complete ? 'passed' : 'failed'}">${conclusion}</p>
${results.repeats === 1 && html`<p><b>${LEADS_WARNING}</b></p>`}
<p><b>${names.reference}</b> against <b>${names.candidate}</b>, ${modeOf(results)}. ${totals}.</p>
${linked(
  'Failed',
  failed.filter(({ problem }) => !problem),
)}
${linked(
  'Not judged',
  failed.filter(({ problem }) => problem),
)}
${results.earlier.cases.length > 0 && html`<p>Earlier results, which do not affect the exit code: ${totalsOf(results.earlier.cases)}.</p>`}
${(results.warnings ?? []).map((warning) => html`<p>Warning: ${warning}</p>`)}</header>`;
}

function movesSection(overview: Overview): Markup {
  const rows = movesOf(overview).map(({ id, about, direction, through, answer, findings }) => {
    const links = findings.map((finding) => html`${link('finding', finding)} `);
    return html`<tr><td>${direction}</td><td data-label="By">${through}</td><td>${link('case', id)}<br><small>${about}</small></td><td data-label="Moves?"><b>${answer}</b></td><td>${links}</td></tr>`;
  });
  if (rows.length === 0) return html``;
  return html`<section aria-labelledby="moves"><h2 id="moves">${MOVES_HEADING}</h2><p>${MOVES_LEGEND}</p>${table(MOVES_COLUMNS, rows, 'moves')}</section>`;
}

function unreachedSection({ results }: Overview): Markup {
  const note = unreachedNoteOf(results);
  if (!note) return html``;
  const items = note.lines.map((line) => html`<li>${line}</li>`);
  return html`<section aria-labelledby="unreached"><h2 id="unreached">Unreached agents and tools</h2><p>${note.heading}</p>${items.length > 0 && html`<ul>${items}</ul>`}</section>`;
}

function termsSection(overview: Overview): Markup {
  const lists = TERMS.map(
    ([heading, meanings]) =>
      html`<h3>${heading}</h3><ul>${Object.entries(meanings).map(([word, meaning]) => html`<li>${badge(word)} ${meaning}</li>`)}</ul>`,
  );
  return html`<section aria-labelledby="terms"><h2 id="terms">Terms and caveats</h2>${lists}
${[TERMS_CAVEAT, ...caveatsOf(overview)].map((caveat) => html`<p>${caveat}</p>`)}</section>`;
}
