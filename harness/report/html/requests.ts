import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import { asList, asObject, type JsonObject } from '../../core/json.ts';
import { parseJson, sortedJson, stringifyJson, tryParseJson } from '../../core/json-text.ts';
import { groupBy, unique } from '../../core/lists.ts';
import { type Both, both, SIDES } from '../../core/sides.ts';
import { rawFolderOf, type ShownCase } from '../overview.ts';
import { shorten } from '../text.ts';
import { html, type Markup } from './markup.ts';

// These keep the page quick to make and to open. The raw files have everything.
const MOST = { requests: 12, lines: 120, edits: 400, lineLength: 400 };

/** What each runtime sent to the model, request by request, as the lines in which they differ. */
export function requestsDiff(shown: ShownCase, names: Both<string>, out: string): Markup {
  let calls: Both<Map<string, JsonObject>>;
  try {
    calls = both((side) => callsIn(join(out, rawFolderOf(shown), side, 'model-requests.json')));
  } catch {
    return html`<p>The raw files of this run are no longer there.</p>`;
  }
  const pairs = unique(SIDES.flatMap((side) => [...calls[side].keys()]))
    .map((key) => both((side) => calls[side].get(key)))
    .sort((a, b) => turnOfPair(a) - turnOfPair(b));
  if (pairs.length === 0) return html`<p>The model was not called.</p>`;
  const parts = pairs
    .slice(0, MOST.requests)
    .map((pair, index) => html`<h4>Request ${index + 1}, turn ${turnOfPair(pair)}</h4>${diffOf(pair, names)}`);
  return html`<pre><del>- only ${names.reference}</del><ins>+ only ${names.candidate}</ins></pre>
<p><small>These are the requests as they were sent, so they also differ in ids and spellings that the comparison sets aside.</small></p>
${parts}${pairs.length > parts.length && html`<p>${pairs.length - parts.length} more are in the raw files.</p>`}`;
}

const turnOfPair = ({ reference, candidate }: Both<JsonObject | undefined>): number =>
  Number((reference ?? candidate)?.turn) + 1;

/** By the scripted reply that each got, since agents that run at once ask in any order. */
function callsIn(file: string): Map<string, JsonObject> {
  const calls = asList(tryParseJson(readFileSync(file, 'utf8'))).map(asObject);
  return new Map(
    [...groupBy(calls, ({ turn, reply }) => `${turn} ${reply}`)].flatMap(([key, group]) =>
      group.map((call, index) => [`${key} ${index}`, call] as const),
    ),
  );
}

function diffOf(pair: Both<JsonObject | undefined>, names: Both<string>): Markup {
  const texts = both((side) =>
    pair[side] ? `${stringifyJson(parseJson(sortedJson(pair[side].request ?? {})), 1)}\n` : '',
  );
  const patch = structuredPatch('', '', texts.reference, texts.candidate, '', '', {
    context: 2,
    maxEditLength: MOST.edits,
  });
  if (!patch) return html`<p>They have too little in common to show here. See the raw files.</p>`;
  const lines = patch.hunks.flatMap((hunk, index) => (index > 0 ? ['…', ...hunk.lines] : hunk.lines));
  if (lines.length === 0) return html`<p>The same on both sides.</p>`;
  const lacking = SIDES.find((side) => !pair[side]);
  return html`${lacking && html`<p>${names[lacking]} did not send it.</p>`}<pre tabindex="0">${lines.slice(0, MOST.lines).map(lineOf)}${lines.length > MOST.lines && '…'}</pre>`;
}

function lineOf(line: string): Markup {
  const text = shorten(line, MOST.lineLength);
  if (line.startsWith('-')) return html`<del>${text}</del>`;
  return line.startsWith('+') ? html`<ins>${text}</ins>` : html`${text}\n`;
}
