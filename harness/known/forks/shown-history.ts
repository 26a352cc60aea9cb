// Which of the saved events a request shows, and how it joins them, is one decision of the framework. Where a known cause
// has changed that decision, the rest of the selection follows. Each item must still repeat something that has happened.

import type { Alignment } from '../../compare/alignment.ts';
import type { Located } from '../../compare/difference.ts';
import { describeItem } from '../../compare/history.ts';
import type { Row } from '../../compare/sequence.ts';
import { isPair } from '../../compare/sequence.ts';
import { asText, canonical, sameJson } from '../../core/json.ts';
import { hasHook, memberOf } from '../../core/outline.ts';
import type { Both, Side } from '../../core/sides.ts';
import { opposite, SIDES } from '../../core/sides.ts';
import { isFiller } from '../../trace/framework.ts';
import type { Fact, HistoryItem, RequestTrace, Trace } from '../../trace/trace.ts';
import { answerOf, sameData, savedSteps } from '../evidence.ts';
import { isMadeOf } from '../parted-texts.ts';
import type { Fork } from './fork.ts';
import type { Spread } from './spread.ts';

/** The fork that has changed this difference's history in another place, where that can account for this one. */
export function forkOfSameHistory(
  difference: Located,
  alignment: Alignment,
  spread: Spread,
  assigned: Map<Located, Fork>[],
): Fork | undefined {
  const { items, requests } = difference.about;
  const rows = items && alignment.requests.find(({ reference }) => reference === requests?.reference)?.history;
  if (!rows || !isFaithful(items, alignment.traces)) return undefined;
  const reported = new Map(
    assigned.flatMap((each) => [...each].map(([{ about }, fork]) => [about.items, fork] as const)),
  );
  // An item whose step the other side lacks is not reported again.
  const forksOf = (own: Row<HistoryItem>[]) =>
    own.flatMap((row) => reported.get(row) ?? (isPair(row) ? undefined : spread.quotedIn(row)) ?? []);

  // The frameworks add a sentence to a history that would be empty or end with the model, whatever made it so.
  if (isFillerRow(difference)) return forksOf(rows)[0];
  const [ofResult] = forksOf(loneResultOf(items, rows));
  if (ofResult?.credit.cause) return ofResult;
  const lone = rows.filter((row) => !isPair(row) && !isFiller(itemOf(row)));
  const fork = forksOf(lone).find(({ credit }) => credit.cause);
  return fork && (isMoved(items, lone) || isOnlySelection(difference, rows, alignment.traces)) ? fork : undefined;
}

export const isFillerRow = ({ about: { items } }: Located): boolean =>
  SIDES.some((side) => items?.[side] !== undefined && isFiller(items[side]));

const itemOf = (row: Row<HistoryItem>): HistoryItem => (row.reference ?? row.candidate) as HistoryItem;

/** Whether the other side shows the same, beyond an item that differs. */
const isMoved = (items: Row<HistoryItem>, lone: Row<HistoryItem>[]): boolean =>
  !isPair(items) &&
  lone.some(
    (row) =>
      Boolean(row.reference) !== Boolean(items.reference) &&
      sameJson(describeItem(itemOf(row)), describeItem(itemOf(items))),
  );

function isOnlySelection(
  { about: { items, requests, pointer = '' } }: Located,
  rows: Row<HistoryItem>[],
  traces: Both<Trace>,
): boolean {
  if (!items || !requests || !isPair(requests) || !isLeftToFramework(requests, traces)) return false;
  // What the model is to answer is never excused.
  const newest = rows.findLast((row) => !isFiller(itemOf(row)));
  if (!newest || newest === items || !isPair(newest)) return false;
  return !isPair(items) || (items.reference.kind === 'text' && !/@(signature|id)$/.test(pointer));
}

const isFaithful = (items: Row<HistoryItem>, traces: Both<Trace>): boolean =>
  SIDES.every((side) => !items[side] || isFiller(items[side]) || hasHappened(items[side], side, traces));

/** A callback may cut the history, and so may an option that only one agent has. */
function isLeftToFramework(requests: Both<RequestTrace>, traces: Both<Trace>): boolean {
  const [ours, theirs] = SIDES.map((side) => {
    const { outline } = traces[side];
    const agent = requests[side].agent ?? requests[opposite(side)].agent ?? '';
    const member = memberOf(outline, agent);
    return outline && member && !hasHook(outline, agent, 'beforeModel') && !member.compactors
      ? canonical([agent, member.omitsHistory ?? false, member.asksForHistory ?? false])
      : undefined;
  });
  return ours !== undefined && ours === theirs;
}

/** Whether an item repeats what its own side has saved. For a text, or a tool that saves nothing, the other side may vouch. */
function hasHappened(item: HistoryItem, side: Side, traces: Both<Trace>): boolean {
  const isAlike = ({ kind, name }: Fact) => kind === item.kind && name === item.name;
  const saved = traces[side].turns
    .flatMap(savedSteps)
    .filter(isAlike)
    .flatMap((step) => [step, { ...step, value: step.recordedValue ?? step.value }]);
  const { turns, requests } = traces[opposite(side)];
  const others = [
    ...turns.flatMap(savedSteps),
    ...requests.flatMap((request) => [...request.history, ...answerOf(request)]),
  ].filter(isAlike);
  const own = saved.length > 0 && item.name !== '' ? saved : [...saved, ...others];
  return (
    own.some(({ value }) => sameData(value, item.value)) ||
    (item.kind === 'text' &&
      isMadeOf(
        asText(item.value),
        own.map(({ value }) => asText(value)),
      ))
  );
}

/** A history holds a call and its result together or not at all. */
function loneResultOf(call: Row<HistoryItem>, rows: Row<HistoryItem>[]): Row<HistoryItem>[] {
  const next = rows[rows.indexOf(call) + 1];
  if (!next || isPair(call) || isPair(next) || Boolean(call.reference) !== Boolean(next.reference)) return [];
  const [first, second] = [itemOf(call), itemOf(next)];
  return first.kind === 'call' && second.kind === 'result' && first.name === second.name ? [next] : [];
}
