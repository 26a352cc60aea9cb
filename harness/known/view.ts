import type { Alignment } from '../compare/alignment.ts';
import { isPair, type Row } from '../compare/sequence.ts';
import type { Both } from '../core/sides.ts';
import type { Fact, HistoryItem, RequestTrace, Step, Trace, Turn } from '../trace/trace.ts';

export interface PyJs<Value> {
  py: Value;
  js: Value;
}

interface Aligned<Item> {
  pairs: PyJs<Item>[];
  only: PyJs<Item[]>;
}

export interface TurnView extends PyJs<Turn>, Aligned<Step> {
  index: number;
}

export interface RequestView extends PyJs<RequestTrace>, Aligned<HistoryItem> {}

/** An alignment of adk-python with adk-js, as detectors read it. */
export interface View {
  /** False when both sides are one language. */
  mixed: boolean;
  traces: PyJs<Trace>;
  /** The traces before any recogniser edited them. */
  asRecorded: PyJs<Trace>;
  /** The turns that both sides began. Empty unless both saved a session. */
  turns: TurnView[];
  /** The turns that both sides began, with or without their steps. */
  begun: (PyJs<Turn> & { index: number })[];
  /** The paired steps of all turns. */
  steps: PyJs<Step>[];
  requests: RequestView[];
  onlyRequests: PyJs<RequestTrace[]>;
  /** Paired steps and paired items of history, for what shows in both. */
  facts: PyJs<Fact>[];
}

/** The alignment must have adk-python as its reference. */
export function viewOf({ traces, turns, requests }: Alignment, recorded: Both<Trace>, mixed: boolean): View {
  const begun = turns.flatMap(({ reference, candidate, rows, index }) =>
    reference && candidate ? [{ index, py: reference, js: candidate, ...split(rows) }] : [],
  );
  const requestViews = requests.flatMap(({ reference, candidate, history }) =>
    reference && candidate ? [{ py: reference, js: candidate, ...split(history) }] : [],
  );
  const steps = begun.flatMap(({ pairs }) => pairs);
  return {
    mixed,
    traces: { py: traces.reference, js: traces.candidate },
    asRecorded: { py: recorded.reference, js: recorded.candidate },
    turns: traces.reference.hasSession && traces.candidate.hasSession ? begun : [],
    begun,
    steps,
    requests: requestViews,
    onlyRequests: split(requests).only,
    facts: [...steps, ...requestViews.flatMap(({ pairs }) => pairs)],
  };
}

function split<Item>(rows: Row<Item>[]): Aligned<Item> {
  return {
    pairs: rows.filter(isPair).map(({ reference, candidate }) => ({ py: reference, js: candidate })),
    only: {
      py: rows.flatMap(({ reference, candidate }) => (reference && !candidate ? [reference] : [])),
      js: rows.flatMap(({ reference, candidate }) => (candidate && !reference ? [candidate] : [])),
    },
  };
}
