import { isPair, type Row } from '../../compare/sequence.ts';
import { memberOf, type Outline, parentOf } from '../../core/outline.ts';
import { areInLine, byPosition, isOnOrAbove, justAfter, type Position } from '../../core/position.ts';
import { type Both, both, opposite, SIDES, type Side } from '../../core/sides.ts';
import type { Step } from '../../trace/trace.ts';
import { hasFailed, liesIn, requestsIn } from '../evidence.ts';
import type { Fork } from './fork.ts';
import type { Timeline } from './timeline.ts';

/** The stretch of two runs that a fork may have changed: from the fork until the runs agree again. */
export class Reach {
  readonly start: Both<Position>;
  private readonly end?: Both<Position>;
  private readonly branch: string;
  private readonly pairs: Both<Position>[];

  /** `places` are where the runs part, and those of what the fork explains itself. */
  constructor(
    readonly fork: Fork,
    places: Row<Position>[],
    private readonly timeline: Timeline,
  ) {
    const { altersInput, spansBranches } = fork;
    const on = (side: Side) => places.flatMap((place) => place[side] ?? []).sort(byPosition);
    const [first] = SIDES.flatMap((side) => on(side).slice(0, 1)).sort((a, b) => a.turn - b.turn);
    const turn = first?.turn ?? 0;
    // The message that opens a turn comes before all of its branches, whichever it is saved on.
    this.branch =
      spansBranches || first?.step === 0
        ? ''
        : (SIDES.flatMap(on).find((each) => each.turn === turn && each.branch !== '')?.branch ?? '');
    this.pairs = pairsIn(timeline, turn);
    this.start = both((side) => {
      const [theirs] = on(opposite(side));
      const starts = [...on(side).slice(0, 1), ...(theirs ? [this.counterpartOf(theirs, opposite(side))] : [])];
      return starts.sort(byPosition)[0] ?? { turn, branch: '', step: -0.5 };
    });
    const last = both((side) => on(side).findLast((each) => each.turn === turn) ?? this.start[side]);
    const row = timeline.alignment.turns[turn];
    const endsTurn = fork.affects === 'run' && SIDES.some((side) => row?.[side] && hasFailed(row[side]));
    this.end = timeline.meetings.find(
      (meeting) =>
        meeting.reference.turn >= turn + Number(altersInput === true || endsTurn) &&
        SIDES.every((side) => byPosition(meeting[side], last[side]) > 0) &&
        this.isDownstream(meeting.reference, 'reference'),
    );
  }

  isOverBy(turn: number): boolean {
    return this.end !== undefined && this.end.reference.turn < turn;
  }

  /** Whether the fork lies inside the node tool of which this is the result, which a database may store ahead of it. */
  isInsideCallOf({ kind, name, call }: Step): boolean {
    return kind === 'result' && this.branch.includes(`${name}@${call}`);
  }

  hasBegunBy(place: Row<Position>): boolean {
    return SIDES.every((side) => !place[side] || byPosition(place[side], this.start[side]) >= 0);
  }

  /** Whether the runs are apart for some of a turn, beyond its first step. */
  extendsInto(turn: number): boolean {
    const { start, end } = this;
    return (
      start.reference.turn === turn ||
      (start.reference.turn < turn && (!end || byPosition(end.reference, { turn, branch: '', step: 1 }) > 0))
    );
  }

  /** Earlier steps never lie within it, and those of a concurrent branch only when one side never reached them. */
  holds(place: Row<Position>): boolean {
    const sides = SIDES.flatMap((side) => (place[side] ? [[side, place[side]] as const] : []));
    const [first] = sides;
    if (!first) return false;
    if (!this.isDownstream(first[1], first[0]))
      return (
        !isPair(place) &&
        ((this.fork.affects === 'run' && this.isNeverReached(first[1], first[0])) ||
          this.isBegunAlone(first[1], first[0]) ||
          this.isFurtherRound(first[1], first[0]))
      );
    const { end } = this;
    return this.hasBegunBy(place) && (!end || sides.some(([side, position]) => byPosition(position, end[side]) < 0));
  }

  /** The place on the other side that lies just after the last step which both have before this one. */
  private counterpartOf(position: Position, side: Side): Position {
    const { outline } = this.timeline.alignment.traces[side];
    const leadsHere = ({ branch }: Position) =>
      areInLine(branch, this.branch) || followEachOther(branch, this.branch, outline);
    const shared = this.pairs.filter((pair) => byPosition(pair[side], position) < 0 && leadsHere(pair[side]));
    const last = shared.map((pair) => pair[opposite(side)]).sort(byPosition);
    return justAfter(last.at(-1) ?? { turn: position.turn, branch: '', step: -1 });
  }

  private isDownstream(position: Position, side: Side): boolean {
    const start = this.start[side];
    if (position.turn !== start.turn || areInLine(position.branch, this.branch)) return true;
    if (followEachOther(position.branch, this.branch, this.timeline.alignment.traces[side].outline)) return true;
    // Work that begins after the branches have joined again comes after them all.
    return (this.timeline.rows[start.turn] ?? []).some(({ [side]: step }) => {
      if (!step || step.author === 'user' || step.position.step < start.step) return false;
      const isJoin = isOnOrAbove(step.branch, this.branch) && isOnOrAbove(step.branch, position.branch);
      return isJoin && step.position.step < position.step;
    });
  }

  /** Whether the other side began neither the fork's branch nor this one, so that the runs parted ahead of both. */
  private isBegunAlone({ turn, branch }: Position, side: Side): boolean {
    const { traces } = this.timeline.alignment;
    const other = traces[opposite(side)];
    const begun = [...(other.turns[turn]?.steps ?? []), ...requestsIn(other, turn)].map(
      ({ position }) => position.branch,
    );
    const [ours, theirs] = [this.branch.split('.'), branch.split('.')];
    const depth = ours.findIndex((name, index) => name !== theirs[index]) + 1;
    const tops = [ours, theirs].map((names) => names.slice(0, depth).join('.'));
    return other.hasSession && !tops.some((top) => begun.some((each) => isOnOrAbove(top, each)));
  }

  /** In a loop, the fork's branch decides whether the branches beside it run again. */
  private isFurtherRound({ turn, branch, step }: Position, side: Side): boolean {
    const { outline } = this.timeline.alignment.traces[side];
    const group = branch
      .split('.')
      .findLast((name) => memberOf(outline, name)?.kind === 'parallel' && this.branch.split('.').includes(name));
    if (!outline || !group || !liesIn(outline, group, 'loop')) return false;
    const rows = this.timeline.rows[turn] ?? [];
    const [beside, own] = [branch, this.branch].map((each) =>
      rows.findLast((row) => (row.reference ?? row.candidate)?.position.branch === each),
    );
    const hasRunOnBoth = this.pairs.some((pair) => pair[side].branch === branch);
    return hasRunOnBoth && step > this.start[side].step && [beside, own].every((last) => last?.[side] && !isPair(last));
  }

  private isNeverReached(position: Position, side: Side): boolean {
    const wentOn = this.pairs.some((pair) => pair[side].branch === position.branch && pair[side].step > position.step);
    const other = this.timeline.alignment.turns[position.turn]?.[opposite(side)];
    const failed = other?.outcome !== 'completed' || other.steps.some(({ kind }) => kind === 'error');
    return failed && !wentOn;
  }
}

/** Two parallel agents in one sequence leave no step between their branches. */
function followEachOther(a: string, b: string, outline: Outline | undefined): boolean {
  const [ours, theirs] = [a.split('.'), b.split('.')];
  const parting = ours.findIndex((name, index) => name !== theirs[index]);
  return [ours[parting], theirs[parting]].every(
    (name = '') =>
      memberOf(outline, name)?.kind === 'parallel' && memberOf(outline, parentOf(outline, name))?.kind !== 'parallel',
  );
}

/** Two errors may end unlike courses, and unlike events may hold the same write. Without a session on both sides, the model's journal is all that the runs can share. */
function pairsIn(timeline: Timeline, turn: number): Both<Position>[] {
  const {
    rows,
    alignment: { traces, requests },
  } = timeline;
  const placed: Row<{ position: Position }>[] = SIDES.every((side) => traces[side].hasSession)
    ? (rows[turn] ?? []).filter(
        ({ reference }) =>
          reference &&
          reference.kind !== 'error' &&
          (reference.kind !== 'state' || timeline.sharesEvent('reference', reference)),
      )
    : requests.filter((row) => row.turn === turn);
  return placed.filter(isPair).map((pair) => both((side) => pair[side].position));
}
