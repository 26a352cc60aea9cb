import type { Located } from '../../compare/difference.ts';
import type { Row } from '../../compare/sequence.ts';
import { justBefore, type Position } from '../../core/position.ts';
import { type Both, both } from '../../core/sides.ts';
import type { Trace } from '../../trace/trace.ts';

/** Where a difference lies on each side that has a part in it. */
export function positionsOf({ about: { steps, requests }, kind, turn }: Located, traces: Both<Trace>): Row<Position> {
  return both((side) => {
    if (steps) return steps[side]?.position;
    if (requests) {
      // A request that one side lacks stands with its answer, and what a request holds was settled before that.
      const position = requests[side]?.position;
      return position && kind !== 'request' ? justBefore(position) : position;
    }
    const end = traces[side].turns.at(turn ?? -1)?.position;
    return end && kind === 'invocation' ? { turn: end.turn, branch: '', step: 0.5 } : end;
  });
}
