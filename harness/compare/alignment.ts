import type { Json } from '../core/json.ts';
import { type Both, both, SIDES, type Side } from '../core/sides.ts';
import type { Step, Trace, Turn } from '../trace/trace.ts';
import { alignRequests, type RequestRow } from './align-requests.ts';
import { alignSteps } from './align-steps.ts';
import { relabeller } from './labels.ts';
import type { Row } from './sequence.ts';

export interface TurnRow extends Row<Turn> {
  index: number;
  rows: Row<Step>[];
  /** The side whose turn was cut short while the other's was not. */
  endedEarly?: Side;
}

/** Two traces with their counterparts found. It says nothing yet about how they differ. */
export interface Alignment {
  traces: Both<Trace>;
  turns: TurnRow[];
  requests: RequestRow[];
  /** Rewrites a value of the candidate so that paired calls bear the same label. */
  relabel(value: Json): Json;
}

export function align(traces: Both<Trace>): Alignment {
  const count = Math.max(traces.reference.turns.length, traces.candidate.turns.length);
  const bothSaved = traces.reference.hasSession && traces.candidate.hasSession;
  const turns = Array.from({ length: count }, (_, index): TurnRow => {
    const turn = both((side) => traces[side].turns[index]);
    const unfinished = SIDES.filter((side) => turn[side]?.outcome !== 'completed');
    const steps = both((side) => turn[side]?.steps ?? []);
    const rows = bothSaved ? alignSteps(steps) : SIDES.flatMap((side) => steps[side].map((step) => ({ [side]: step })));
    return { ...turn, index, rows, endedEarly: unfinished.length === 1 ? unfinished[0] : undefined };
  });
  const requests = alignRequests(both((side) => traces[side].requests));
  return { traces, turns, requests, relabel: relabeller(bothSaved ? turns.flatMap(({ rows }) => rows) : []) };
}
