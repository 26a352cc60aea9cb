import { createHash } from 'node:crypto';
import { exitCodeOf, VERDICTS, type Verdict } from '../../verdict/results.ts';
import { MOVES_COLUMNS, MOVES_HEADING, MOVES_LEGEND, movesOf } from '../moves.ts';
import { caveatsOf, LEADS_WARNING, modeOf, type Overview, totalsOf } from '../overview.ts';
import { unreachedNoteOf } from '../unreached.ts';
import { casesSection } from './cases.ts';
import { findingsSection } from './findings.ts';
import { anchorOf, html, Markup } from './markup.ts';
import { pageScript } from './page-script.ts';
import { STYLE } from './style.ts';

// The map does not rely on colour alone.
const SYMBOLS: Record<Verdict, string> = { match: '=', known: '·', diverged: '≠', inconclusive: '?', broken: '!' };

export function renderHtml(overview: Overview, out: string): string {
  const script = `(${pageScript})()`;
  // A second guard behind escaping: the page may load nothing, and run only its own script.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Parity report</title><style>${new Markup(STYLE)}</style></head>
<body>${header(overview)}<main>${familyMap(overview)}${findingsSection(overview)}${movesSection(overview)}${unreachedSection(overview)}${casesSection(overview, out)}</main>
<script>${new Markup(script)}</script></body></html>
`.text;
}

function header(overview: Overview): Markup {
  const { results, names, totals, conclusion } = overview;
  return html`<header><div class="top"><h1>Parity report</h1>
<nav aria-label="Sections"><a href="#findings">Findings</a><a href="#cases">Cases</a><button id="theme" type="button">Light or dark</button></nav></div>
<p class="conclusion ${exitCodeOf(results) === 0 && results.complete ? 'passed' : 'failed'}">${conclusion}</p>
${results.repeats === 1 && html`<p><b>${LEADS_WARNING}</b></p>`}
<p><b>${names.reference}</b> against <b>${names.candidate}</b>, ${modeOf(results)}. ${totals}.</p>
${results.earlier.cases.length > 0 && html`<p>Earlier results, which do not affect the exit code: ${totalsOf(results.earlier.cases)}.</p>`}
${(results.warnings ?? []).map((warning) => html`<p>Warning: ${warning}</p>`)}
${caveatsOf(overview).map((caveat) => html`<p><small>${caveat}</small></p>`)}</header>`;
}

function movesSection(overview: Overview): Markup {
  const rows = movesOf(overview).map(({ id, about, direction, through, answer, findings }) => {
    const links = findings.map((finding) => html`<a href="#${anchorOf('finding', finding)}">${finding}</a> `);
    return html`<tr><td>${direction}</td><td>${through}</td><td><a href="#${anchorOf('case', id)}" title="${about}">${id}</a></td><td><b>${answer}</b></td><td>${links}</td></tr>`;
  });
  if (rows.length === 0) return html``;
  const headings = MOVES_COLUMNS.map((name) => html`<th scope="col">${name}</th>`);
  return html`<section aria-labelledby="moves"><h2 id="moves">${MOVES_HEADING}</h2><p>${MOVES_LEGEND}</p>
<div class="scroll" tabindex="0" role="region" aria-labelledby="moves"><table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div></section>`;
}

function unreachedSection({ results }: Overview): Markup {
  const note = unreachedNoteOf(results);
  if (!note) return html``;
  const items = note.lines.map((line) => html`<li>${line}</li>`);
  return html`<section aria-labelledby="unreached"><h2 id="unreached">Unreached agents and tools</h2><p>${note.heading}</p>${items.length > 0 && html`<ul>${items}</ul>`}</section>`;
}

function familyMap({ families }: Overview): Markup {
  const rows = families.map(({ name, cases }) => {
    const tiles = cases.map(
      ({ id, verdict }) =>
        html`<a class="tile ${verdict}" href="#${anchorOf('case', id)}" title="${id}: ${verdict}" aria-label="${id}: ${verdict}">${SYMBOLS[verdict]}</a>`,
    );
    return html`<dt>${name} <small>${cases.length}</small></dt><dd>${tiles}</dd>`;
  });
  const legend = VERDICTS.map(
    (verdict) => html`<span class="tile ${verdict}" aria-hidden="true">${SYMBOLS[verdict]}</span> ${verdict} `,
  );
  return html`<section aria-labelledby="map"><h2 id="map">Families</h2><dl class="map">${rows}</dl><small>${legend}</small></section>`;
}
