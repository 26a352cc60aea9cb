import { asText, canonical, type Json, type JsonObject, sameJson, toPointer } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import type { Both, Side } from '../core/sides.ts';
import type { HistoryItem } from '../trace/trace.ts';
import { changesBetween, type RequestChange } from './changes.ts';
import type { Context } from './dimension.ts';
import { isPair, type Row } from './sequence.ts';

/** How two requests' histories differ, beyond what the differences between the sessions account for. */
export function historyChanges(rows: Row<HistoryItem>[], context: Context): RequestChange[] {
  return rows.flatMap((row, index) => {
    const item = (row.reference ?? row.candidate) as HistoryItem;
    const changes = isPair(row)
      ? pairChanges(row, isPair(rows[index - 1] ?? {}), context)
      : oneSided(item, row.reference ? 'reference' : 'candidate', context);
    const place = toPointer(['history', item.kind, item.name].filter(Boolean));
    return changes.map((change) => ({ ...change, subject: item.name || undefined, pointer: place + change.pointer }));
  });
}

export function describeItem({ kind, name, value, role, speaker }: HistoryItem): JsonObject {
  return { ...(speaker === undefined ? { role } : { quoted: speaker }), [[kind, name].join(' ').trim()]: value };
}

function oneSided(item: HistoryItem, side: Side, { ledger, alignment }: Context): RequestChange[] {
  if (ledger.has(side, 'presence', item) || ledger.has(side, 'order', item)) return [];
  const data = dataIn(item);
  const described = describeItem(data === undefined ? item : { ...item, value: canonical(data) });
  return [
    {
      kind: `history ${item.kind}`,
      pointer: '',
      [side]: side === 'candidate' ? alignment.relabel(described) : described,
    },
  ];
}

function pairChanges(
  { reference, candidate }: Both<HistoryItem>,
  followsPair: boolean,
  { ledger, alignment }: Context,
): RequestChange[] {
  const inSession = (side: Side, item: HistoryItem) =>
    ledger.has(side, 'value', item) || ledger.has(side, 'presence', item);
  const values = changesBetween(reference.value, alignment.relabel(candidate.value));
  const speaker = (item: HistoryItem) => ({ '@role': item.role, '@quoted': item.speaker });
  const speakers = changesBetween(speaker(reference), speaker(candidate));
  const form = (item: HistoryItem) => ({
    '@signature': item.signature,
    '@joined': followsPair ? item.joined : undefined,
  });
  return [
    ...(values.length > 0 && inSession('reference', reference) && inSession('candidate', candidate)
      ? []
      : values.map((change) => ({ ...change, cosmetic: isSameData(reference, candidate) }))),
    ...(speakers.length > 0 && ledger.has('reference', 'speaker', reference) ? [] : speakers),
    ...changesBetween(form(reference), form(candidate)),
  ].map((change) => ({ ...change, kind: `history ${reference.kind} value` }));
}

/** A workflow hands data to an agent as JSON text, whose spacing and key order are the framework's wording. */
function dataIn({ kind, role, speaker, value }: HistoryItem): Json | undefined {
  return kind === 'text' && role === 'user' && speaker === undefined ? tryParseJson(asText(value)) : undefined;
}

const isSameData = (a: HistoryItem, b: HistoryItem): boolean =>
  dataIn(a) !== undefined && sameJson(dataIn(a), dataIn(b));
