import type { Alignment, TurnRow } from '../../compare/alignment.ts';
import { isPair, pairsAmong, type Row } from '../../compare/sequence.ts';
import { sameJson } from '../../core/json.ts';
import { groupBy } from '../../core/lists.ts';
import { memberOf } from '../../core/outline.ts';
import type { Position } from '../../core/position.ts';
import { type Both, both, opposite, SIDES, type Side } from '../../core/sides.ts';
import { nodeNames } from '../../trace/node-path.ts';
import { isAside, isOutside } from '../../trace/steps.ts';
import type { RequestTrace, Step } from '../../trace/trace.ts';

import { type Agreement, AgreementTracker, stepOf } from './agreement.ts';

/** The session's rows of two aligned runs, with how far the runs agreed at each. */
export class Timeline {
  /** By turn, in the reference's order. */
  readonly rows: Row<Step>[][];
  /** The places at which state, active agent, pending calls and script position all agree, in order. */
  readonly meetings: Both<Position>[] = [];
  private readonly agreements = new Map<string, Agreement>();
  private readonly ranks = new Map<string, number>();
  private readonly sharedEvents = new Set<string>();
  /** By turn. */
  private readonly sharedReplies: Map<number, Both<RequestTrace>[]>;

  constructor(readonly alignment: Alignment) {
    this.rows = alignment.turns.map(({ rows }) => inOrderOfBranches(rows.filter((row) => isInSession(stepOf(row)))));
    const requests = both((side) => groupBy(alignment.traces[side].requests, ({ turn }) => turn));
    const shared = pairsAmong(alignment.requests).filter(
      ({ reference, candidate }) => reference.reply === candidate.reply,
    );
    this.sharedReplies = groupBy(shared, ({ reference }) => reference.turn);
    const tracker = new AgreementTracker();
    for (const turn of alignment.turns) {
      tracker.beginTurn();
      const firstRequests = both((side) => requests[side].get(turn.index)?.[0]);
      if (tracker.agree() && beginsAlike(turn, alignment.turns[turn.index - 1], firstRequests))
        this.meetings.push(both(() => ({ turn: turn.index, branch: '', step: -1 })));
      for (const [rank, row] of (this.rows[turn.index] ?? []).entries()) this.read(row, rank, tracker);
    }
  }

  agreementAt(side: Side, step: Step): Agreement | undefined {
    return this.agreements.get(eventKey(side, step));
  }

  /** Whether the other side has a counterpart of any step of this step's event. */
  sharesEvent(side: Side, step: Step): boolean {
    return this.sharedEvents.has(eventKey(side, step));
  }

  /** Whether the other side's counterpart of this step's event holds it too, though that was paired with another. */
  isInSharedEvent(side: Side, step: Step): boolean {
    const rows = this.rows[step.position.turn] ?? [];
    const other = opposite(side);
    const events = rows
      .filter(isPair)
      .flatMap((pair) => (pair[side].event === step.lastEvent ? [pair[other].event] : []));
    return rows.some(
      ({ [other]: twin }) =>
        twin &&
        events.includes(twin.lastEvent) &&
        twin.kind === step.kind &&
        twin.name === step.name &&
        (sameJson(twin.value, step.value) || (step.kind === 'result' && twin.call === step.call)) &&
        !rows.some((row) => row[other] === twin && row[side]?.event === step.event),
    );
  }

  /** A number that orders the positions of both sides within a turn. */
  rankOf(side: Side, { turn, step }: Position): number {
    const rows = this.rows[turn]?.length ?? 0;
    const whole = Math.ceil(step);
    // A recogniser may have dropped the step that stood there.
    for (let next = whole; next <= whole + MAX_DROPPED_IN_A_ROW; next++) {
      const rank = this.ranks.get(`${side} ${turn} ${next}`);
      if (rank !== undefined) return next === step ? rank : rank - 0.5;
    }
    return rows + step / (Math.abs(step) + 1);
  }

  /** Two steps may pair up for want of better: what two nodes give, or the writes of two unlike events. */
  private isChancePair(pair: Both<Step>): boolean {
    const { reference, candidate } = pair;
    const nodes = both((side) => nodeNames(pair[side].node).at(-1) || pair[side].author);
    const isOtherNode = nodes.reference !== nodes.candidate && nodes.reference !== candidate.author;
    const { traces } = this.alignment;
    const areTwoNodes = SIDES.every((side) => SIDES.every((each) => memberOf(traces[side].outline, nodes[each])));
    const saysOf = (side: Side) =>
      (this.rows[reference.position.turn] ?? []).flatMap(({ [side]: step }) =>
        step && (step.role || step.kind === 'error') && step.lastEvent === pair[side].event ? [step.kind] : [],
      );
    const areUnlike = () => !sameJson(saysOf('reference'), saysOf('candidate'));
    if (reference.kind === 'route') return isOtherNode;
    if (reference.kind === 'transfer')
      return reference.author !== candidate.author && reference.value !== candidate.value;
    // On resuming, adk-python's workflow saves the outputs of its finished agents once more, under its own name.
    const isReplayed = memberOf(traces.reference.outline, reference.author)?.kind === 'workflow';
    const isOfOtherReply =
      reference.position.reply !== candidate.position.reply && !sameJson(reference.value, candidate.value);
    if (reference.kind === 'output' && (isOfOtherReply || this.isSavedAgain(reference))) return true;
    if (reference.kind === 'output' && areTwoNodes)
      return (
        isOtherNode ||
        (memberOf(traces.candidate.outline, nodes.candidate)?.kind === 'llm' && (isReplayed || areUnlike()))
      );
    if (reference.kind === 'output' || reference.kind === 'text')
      return isOtherNode && !sameJson(reference.value, candidate.value);
    return reference.kind === 'state' && ((isOtherNode && areTwoNodes) || areUnlike());
  }

  /** On resuming, a resumable app saves the output of every finished node once more, without running it. */
  private isSavedAgain({ node, value, position }: Step): boolean {
    const { outline, turns } = this.alignment.traces.reference;
    const isSame = (step: Step) => step.kind === 'output' && step.node === node && sameJson(step.value, value);
    return Boolean(
      outline?.app?.resumable &&
        turns[position.turn]?.continuesInvocation &&
        turns.slice(0, position.turn).some(({ steps }) => steps.some(isSame)),
    );
  }

  /** Whether one side has had a reply by now that the other gets only later, so that they merely pass each other here. */
  private isOutOfTurn(pair: Both<Step>): boolean {
    const { turn, branch } = pair.reference.position;
    return (this.sharedReplies.get(turn) ?? []).some(
      (request) =>
        SIDES.every((side) => request[side].isAnswerSaved && request[side].position.branch === branch) &&
        request.reference.position.step <= pair.reference.position.step !==
          request.candidate.position.step <= pair.candidate.position.step,
    );
  }

  private read(row: Row<Step>, rank: number, tracker: AgreementTracker): void {
    const agreement = tracker.agreementAt(row);
    const isShared = isPair(row) && !this.isChancePair(row) && !this.isOutOfTurn(row);
    const begins = SIDES.every((side) => !row[side] || !this.agreements.has(eventKey(side, row[side])));
    for (const side of SIDES) {
      const step = row[side];
      if (!step) continue;
      this.ranks.set(`${side} ${step.position.turn} ${step.position.step}`, rank);
      if (!this.agreements.has(eventKey(side, step))) this.agreements.set(eventKey(side, step), agreement);
      if (isShared) this.sharedEvents.add(eventKey(side, step));
    }
    const sameAgent = isPair(row) && row.reference.author === row.candidate.author && row.reference.author !== 'user';
    if (isShared && sameAgent && begins && Object.values(agreement).every(Boolean))
      this.meetings.push(both((side) => row[side].position));
    tracker.enter(row);
  }
}

const MAX_DROPPED_IN_A_ROW = 20;

const isInSession = (step: Step): boolean => !isOutside(step) && !isAside(step);
const eventKey = (side: Side, { position, event }: Step): string => `${side} ${position.turn} ${event}`;

/** A step of the candidate's alone is listed after the pair before it. That may be another branch's, which the reference has later. */
function inOrderOfBranches(rows: Row<Step>[]): Row<Step>[] {
  const pairs = groupBy(
    rows.flatMap((row, index) => (isPair(row) ? [{ step: row.candidate, index }] : [])),
    ({ step }) => step.branch,
  );
  const placeOf = ({ reference, candidate }: Row<Step>, index: number): number => {
    if (reference || !candidate || candidate.branch === '') return index;
    const next = pairs.get(candidate.branch)?.find(({ step }) => step.event > candidate.event);
    return next && next.index < index ? next.index - 0.5 : index;
  };
  return rows
    .map((row, index) => ({ row, place: placeOf(row, index) }))
    .sort((a, b) => a.place - b.place)
    .map(({ row }) => row);
}

function beginsAlike(turn: TurnRow, previous: TurnRow | undefined, first: Row<RequestTrace>): boolean {
  if (!previous || previous.endedEarly) return false;
  const speakersIn = (row: TurnRow, side: Side) =>
    (row[side]?.steps ?? []).filter((step) => isInSession(step) && step.author !== 'user').map(({ author }) => author);
  const next = both((side) => speakersIn(turn, side)[0] ?? first[side]?.agent);
  const last = both((side) => speakersIn(previous, side).at(-1));
  const active = next.reference === undefined || next.candidate === undefined ? last : next;
  const sameReply = !isPair(first) || first.reference.reply === first.candidate.reply;
  return active.reference === active.candidate && sameReply;
}
