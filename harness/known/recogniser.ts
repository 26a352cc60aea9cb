import type { Alignment } from '../compare/alignment.ts';
import { isPair, type Row } from '../compare/sequence.ts';
import { sameJson } from '../core/json.ts';
import type { Fact, HistoryItem, RequestTrace, Step, Trace, Turn } from '../trace/trace.ts';

export interface PyJs<Value> {
  py: Value;
  js: Value;
}

export interface TurnView extends PyJs<Turn> {
  index: number;
  pairs: PyJs<Step>[];
  only: PyJs<Step[]>;
}

/** An alignment of adk-python with adk-js, as recognisers read it. */
export interface View {
  traces: PyJs<Trace>;
  turns: TurnView[];
  /** The paired steps of all turns. */
  steps: PyJs<Step>[];
  requests: (PyJs<RequestTrace> & { pairs: PyJs<HistoryItem>[]; only: PyJs<HistoryItem[]> })[];
  onlyRequests: PyJs<RequestTrace[]>;
  /** Paired steps and paired items of history, for what shows in both. */
  facts: PyJs<Fact>[];
}

export type Edit = { target: object; patch: object } | { drop: object };

/**
 * Knows one difference that any agent using a feature would show. Its edits even out that difference and nothing
 * else; whatever they make disappear is credited to the known difference of the same id.
 */
export interface Recogniser {
  id: string;
  edits(view: View): Edit[];
}

export const set = <Target extends object>(target: Target, patch: Partial<Target>): Edit => ({ target, patch });
export const drop = (item: Step | HistoryItem | RequestTrace): Edit => ({ drop: item });

/** The steps of both sides whose counterparts have the same value. */
export const agreedSteps = ({ pairs }: TurnView): Set<Step> =>
  new Set(pairs.filter(({ py, js }) => sameJson(py.value, js.value)).flatMap(({ py, js }) => [py, js]));

/** Takes `skipSummarization` off these events of adk-python, where adk-js does not have it. */
export const dropSkips = ({ only }: TurnView, on: Step[]): Edit[] => {
  const events = new Set(on.map(({ event }) => event));
  return only.py
    .filter(({ kind, name, event }) => kind === 'signal' && name === 'skipSummarization' && events.has(event))
    .map(drop);
};

/** The alignment must have adk-python as its reference. */
export function viewOf({ traces, turns, requests }: Alignment): View {
  const saved = traces.reference.hasSession && traces.candidate.hasSession;
  const turnViews = (saved ? turns : []).flatMap(({ reference, candidate, rows, index }) =>
    reference && candidate ? [{ index, py: reference, js: candidate, ...split(rows) }] : [],
  );
  const requestViews = requests.flatMap(({ reference, candidate, history }) =>
    reference && candidate ? [{ py: reference, js: candidate, ...split(history) }] : [],
  );
  const steps = turnViews.flatMap(({ pairs }) => pairs);
  return {
    traces: { py: traces.reference, js: traces.candidate },
    turns: turnViews,
    steps,
    requests: requestViews,
    onlyRequests: split(requests).only,
    facts: [...steps, ...requestViews.flatMap(({ pairs }) => pairs)],
  };
}

function split<Item>(rows: Row<Item>[]): { pairs: PyJs<Item>[]; only: PyJs<Item[]> } {
  return {
    pairs: rows.filter(isPair).map(({ reference, candidate }) => ({ py: reference, js: candidate })),
    only: {
      py: rows.flatMap(({ reference, candidate }) => (reference && !candidate ? [reference] : [])),
      js: rows.flatMap(({ reference, candidate }) => (candidate && !reference ? [candidate] : [])),
    },
  };
}

export function applyEdits(edits: Edit[], { traces }: Alignment): void {
  const dropped = new Set<object>();
  for (const edit of edits) {
    if ('drop' in edit) dropped.add(edit.drop);
    else Object.assign(edit.target, edit.patch);
  }
  if (dropped.size === 0) return;
  const kept = (item: object) => !dropped.has(item);
  for (const trace of [traces.reference, traces.candidate]) {
    for (const turn of trace.turns) turn.steps = turn.steps.filter(kept);
    trace.requests = trace.requests.filter(kept);
    for (const request of trace.requests) request.history = request.history.filter(kept);
  }
}
