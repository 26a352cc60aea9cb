import { type JsonObject, toPointer } from '../core/json.ts';
import type { Both, Side } from '../core/sides.ts';
import { sameLines } from '../core/white-space.ts';
import { withDataRespelt } from '../trace/requests/history.ts';
import type { HistoryItem } from '../trace/trace.ts';
import { type Change, changesBetween, type RequestChange } from './changes.ts';
import type { Context } from './dimension.ts';
import { isRewrapped } from './rewrapped.ts';
import { isPair, type Row } from './sequence.ts';

/** How two requests' histories differ, beyond what the differences between the sessions account for. */
export function historyChanges(rows: Row<HistoryItem>[], context: Context): RequestChange[] {
  return rows.flatMap((row, index) => {
    const item = (row.reference ?? row.candidate) as HistoryItem;
    const changes = isPair(row)
      ? pairChanges(row, isPair(rows[index - 1] ?? {}), context)
      : oneSided(item, row.reference ? 'reference' : 'candidate', context);
    const place = toPointer(['history', item.kind, item.name].filter(Boolean));
    return changes.map((change) => ({
      ...change,
      items: row,
      subject: item.name || undefined,
      pointer: place + change.pointer,
    }));
  });
}

export function describeItem({ kind, name, value, role, speaker }: HistoryItem): JsonObject {
  return { ...(speaker === undefined ? { role } : { quoted: speaker }), [[kind, name].join(' ').trim()]: value };
}

function oneSided(item: HistoryItem, side: Side, { inSessions, alignment }: Context): RequestChange[] {
  if (inSessions.has(side, 'presence', item) || inSessions.has(side, 'order', item)) return [];
  const described = describeItem(withDataRespelt(item));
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
  { inSessions, alignment }: Context,
): RequestChange[] {
  const inSession = (side: Side, item: HistoryItem) =>
    inSessions.has(side, 'value', item) || inSessions.has(side, 'presence', item);
  const values = valueChanges(reference, { ...candidate, value: alignment.relabel(candidate.value) });
  const speaker = (item: HistoryItem) => ({ '@role': item.role, '@quoted': item.speaker });
  const speakers = changesBetween(speaker(reference), speaker(candidate));
  const form = (item: HistoryItem) => ({
    '@signature': item.signature,
    '@id': item.hasId && 'sent',
    '@joined': followsPair ? item.joined : undefined,
  });
  return [
    ...(values.length > 0 && inSession('reference', reference) && inSession('candidate', candidate) ? [] : values),
    ...(speakers.length > 0 && inSessions.has('reference', 'speaker', reference) ? [] : speakers),
    ...changesBetween(form(reference), form(candidate)),
  ].map((change) => ({ ...change, kind: `history ${reference.kind} value` }));
}

function valueChanges(reference: HistoryItem, candidate: HistoryItem): (Change & { cosmetic?: boolean })[] {
  const asSent = changesBetween(reference.value, candidate.value);
  if (asSent.length === 0) return [];
  // Beside a static instruction, the rest of the prompt is sent as a message.
  if (reference.name === 'instruction')
    return asSent.map((change) => ({
      ...change,
      cosmetic: sameLines(change.reference, change.candidate) || isRewrapped(change),
    }));
  const changes = changesBetween(withDataRespelt(reference).value, withDataRespelt(candidate).value);
  return changes.length > 0 ? changes : asSent.map((change) => ({ ...change, cosmetic: true }));
}
