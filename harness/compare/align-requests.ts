import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asObject, canonical, toPointer } from '../core/json.ts';
import { counter, rowAround } from '../core/lists.ts';
import type { Both, Side } from '../core/sides.ts';
import { opposite, SIDES } from '../core/sides.ts';
import { withoutIndentation } from '../core/white-space.ts';
import { isPauseResponse } from '../trace/framework.ts';
import { withDataRespelt } from '../trace/requests/history.ts';
import type { HistoryItem, RequestTrace } from '../trace/trace.ts';
import { withoutLabels } from './labels.ts';
import { isPair, type Key, pairInOrder, pairLeftovers, type Row, toRows } from './sequence.ts';

export interface RequestRow extends Row<RequestTrace> {
  turn: number;
  agent: string;
  path: string;
  history: Row<HistoryItem>[];
}

const lastMessage = ({ history }: RequestTrace) => canonical(history.at(-1)?.value);

const promptOf = ({ instruction }: RequestTrace) => withoutIndentation(instruction.text);

const REQUEST_KEYS: Key<RequestTrace>[] = [
  (request) => canonical([promptOf(request), request.history]),
  (request) => (request.reply === undefined ? undefined : `${promptOf(request)} ${request.reply}`),
  // A template may show each side another state, and so one side an earlier prompt of the other's.
  ({ agent, reply }) => (agent === undefined || reply === undefined ? undefined : `${agent} ${reply}`),
  (request) => `${promptOf(request)} ${lastMessage(request)}`,
  promptOf,
  ({ instruction }) => instruction.name,
  ({ reply }) => reply?.toString(),
];

/** Requests are paired within their turn by what they hold, since their order shows in the session. */
export function alignRequests({ reference, candidate }: Both<RequestTrace[]>): RequestRow[] {
  const inTurn =
    (key: Key<RequestTrace>): Key<RequestTrace> =>
    (request) => {
      const text = key(request);
      return text === undefined ? undefined : `${request.turn} ${text}`;
    };
  const occurrence = counter();
  return toRows(reference, candidate, pairLeftovers(reference, candidate, [], REQUEST_KEYS.map(inTurn))).map((row) => {
    const turn = (row.reference ?? row.candidate)?.turn ?? 0;
    const agent = row.reference?.instruction.name ?? row.candidate?.instruction.name ?? '';
    const path = toPointer(['turns', turn, 'requests', occurrence(String(turn))]);
    return {
      ...row,
      turn,
      agent,
      path,
      history: isPair(row) ? alignHistory(row.reference.history, row.candidate.history) : [],
    };
  });
}

const PYTHON_FLAG = /^"(True|False)"$/;
const sameValue: Key<HistoryItem> = (item) =>
  `${item.kind} ${item.name} ${withoutLabels(canonical(withDataRespelt(item).value)).replace(PYTHON_FLAG, (flag) => flag.toLowerCase())}`;
// The runtimes name the argument of a transfer differently.
const contentOf: Key<HistoryItem> = (item) =>
  item.kind === 'call' && item.name === TRANSFER_TOOL
    ? canonical(Object.values(asObject(item.value)))
    : sameValue(item);
const samePlace: Key<HistoryItem> = ({ kind, name, role, speaker }) => `${kind} ${name} ${role} ${speaker}`;

const identical: Key<HistoryItem> = (item) => `${item.role} ${item.speaker} ${contentOf(item)}`;
const HISTORY_KEYS: Key<HistoryItem>[] = [
  identical,
  sameValue,
  (item) => `${samePlace(item)} ${isPauseResponse(item)}`,
  samePlace,
];

function alignHistory(reference: HistoryItem[], candidate: HistoryItem[]): Row<HistoryItem>[] {
  const [atEnd, inOrder] = [pairedAtEnd(reference, candidate), pairInOrder(reference, candidate, HISTORY_KEYS)];
  const equalIn = (pairs: Both<HistoryItem>[]) =>
    pairs.filter((pair) => identical(pair.reference) === identical(pair.candidate)).length;
  return toRows(
    reference,
    candidate,
    atEnd && equalIn(atEnd) >= Math.max(1, equalIn(inOrder))
      ? atEnd
      : withoutMovedResults(inOrder, { reference, candidate }),
  );
}

/** Where one history has the shape of the other's end, an equal item further back is no counterpart. */
function pairedAtEnd(reference: HistoryItem[], candidate: HistoryItem[]): Both<HistoryItem>[] | undefined {
  const length = Math.min(reference.length, candidate.length);
  if (reference.length === candidate.length) return undefined;
  const theirs = candidate.slice(candidate.length - length);
  const pairs = reference
    .slice(reference.length - length)
    .map((item, index) => ({ reference: item, candidate: theirs[index] as HistoryItem }));
  return pairs.every((pair) => samePlace(pair.reference) === samePlace(pair.candidate)) ? pairs : undefined;
}

/** A result that the other side has elsewhere in the same row of results is no counterpart of whichever result stands in its own. */
function withoutMovedResults(pairs: Both<HistoryItem>[], histories: Both<HistoryItem[]>): Both<HistoryItem>[] {
  const paired = new Set(pairs.flatMap(({ reference, candidate }) => [reference, candidate]));
  const hasLoneTwin = (pair: Both<HistoryItem>, side: Side) =>
    rowAround(pair[opposite(side)], histories[opposite(side)], ({ kind }) => kind === 'result').some(
      (other) => !paired.has(other) && identical(other) === identical(pair[side]),
    );
  return pairs.filter(
    (pair) =>
      pair.reference.kind !== 'result' ||
      sameValue(pair.reference) === sameValue(pair.candidate) ||
      !SIDES.some((side) => hasLoneTwin(pair, side)),
  );
}
