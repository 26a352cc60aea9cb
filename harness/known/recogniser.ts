import { sameJson } from '../core/json.ts';
import { byPosition } from '../core/position.ts';
import type { Both, Language } from '../core/sides.ts';
import type { Fact, HistoryItem, RequestTrace, Step, Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import type { TurnView, View } from './view.ts';

export type Edit = { target: object; patch: object } | { drop: object } | { leadsTo: Occurrence };

/**
 * Knows one difference that any agent using a feature would show. Its edits even out that difference and nothing
 * else; whatever they make disappear is credited to its finding.
 */
export interface Recogniser {
  /** Set when two releases of one runtime can differ so too. The view's `py` is then the older, and `js` the newer. */
  betweenVersions?: boolean;
  edits(view: View): Edit[];
  /** For a difference of several parts: those that the runs show to be gone. */
  fixedParts?(view: View): string[];
}

export const set = <Target extends object>(target: Target, patch: Partial<Target>): Edit => ({ target, patch });
export const drop = (item: Step | HistoryItem | RequestTrace): Edit => ({ drop: item });

/** Says that what was evened out may still change the course of the run. Whatever does follow counts as a cause's. */
export const leadsTo = (occurrence: Occurrence): Edit => ({ leadsTo: occurrence });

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

/** The names of those parts that hold. */
export const partsThatHold = (parts: Record<string, boolean>): string[] =>
  Object.keys(parts).filter((name) => parts[name]);

export function applyEdits(edits: Edit[], traces: Both<Trace>): void {
  const dropped = new Set<object>();
  for (const edit of edits) {
    if ('drop' in edit) dropped.add(edit.drop);
    else if ('target' in edit) Object.assign(edit.target, edit.patch, valueToRemember(edit.target, edit.patch));
  }
  if (dropped.size === 0) return;
  const kept = (item: object) => !dropped.has(item);
  for (const trace of [traces.reference, traces.candidate]) {
    for (const turn of trace.turns) turn.steps = turn.steps.filter(kept);
    trace.requests = trace.requests.filter(kept);
    for (const request of trace.requests) request.history = request.history.filter(kept);
  }
}

/** A copy that only one side has is not respelt, and must still be traced to its original. */
const valueToRemember = (target: Partial<Fact>, patch: Partial<Fact>): Partial<Fact> =>
  'value' in patch && !('recordedValue' in target) ? { recordedValue: target.value } : {};

/** A side's steps that have no counterpart, or only another author's words or value, in their order. */
export const unmatchedSteps = ({ pairs, only }: TurnView, side: Language): Step[] =>
  pairs
    .filter(({ py, js }) => py.author !== js.author && (py.kind === 'text' || !sameJson(py.value, js.value)))
    .map((pair) => pair[side])
    .concat(only[side])
    .sort((a, b) => byPosition(a.position, b.position));
