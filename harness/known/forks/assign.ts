import type { Alignment } from '../../compare/alignment.ts';
import type { Located } from '../../compare/difference.ts';
import type { Row } from '../../compare/sequence.ts';
import { isPair } from '../../compare/sequence.ts';
import { groupBy } from '../../core/lists.ts';
import type { Position } from '../../core/position.ts';
import { justAfter } from '../../core/position.ts';
import { type Both, both, SIDES } from '../../core/sides.ts';
import type { Step, Trace } from '../../trace/trace.ts';
import { callOf } from '../evidence.ts';
import { stepOf } from './agreement.ts';
import { claimsOf, subjectsOf, unreportedFailures } from './claims.ts';
import { follows, isPastScript } from './followers.ts';
import type { Fork } from './fork.ts';
import { positionsOf } from './positions.ts';
import { Reach } from './reach.ts';
import { forkOfPausedRun } from './resumed-turns.ts';
import { forkOfSameHistory, isFillerRow } from './shown-history.ts';
import { holdsScriptEnd, Spread } from './spread.ts';
import { Timeline } from './timeline.ts';
import { isPartOf, reachOfUnexplained, unexplainedFork } from './unexplained/fork.ts';

/**
 * Credits each difference, in the order of the run, to the named fork that explains it, or else to the fork that it
 * follows from. One that does neither is a new fork.
 */
export function assignForks(differences: Located[], alignment: Alignment, named: Fork[], names: Both<string>): void {
  const timeline = new Timeline(alignment);
  const ordered = inOrderOfTheRun(differences, timeline);
  const claims = claimsOf(ordered, named, alignment);
  const claimed = groupBy(claims.keys(), (difference) => claims.get(difference));
  const placesOf = (own: Located[]) => own.map((each) => positionsOf(each, alignment.traces));
  const reaches = named.flatMap((fork) => {
    if (fork.affects === 'value') return [];
    // A cause that changes one value may have the claim to the very step at which the runs part.
    const shadowed = ordered.filter(
      (each) =>
        claims.get(each)?.affects === 'value' &&
        subjectsOf(each, alignment).some((subject) => fork.explains.includes(subject)),
    );
    const own = [...(claimed.get(fork) ?? []), ...shadowed];
    const { after } = fork;
    if (after)
      return [
        new Reach(fork, [both((side) => placeAfter(after[side], alignment.traces[side])), ...placesOf(own)], timeline),
      ];
    // The runs may meet again between two turns in which it shows.
    const inTurns = [...groupBy(own, ({ turn }) => turn).values()].map(placesOf).flatMap(byConcurrentBranch);
    const stretches = own.length > 0 ? inTurns : unreportedFailures(fork, alignment).map((place) => [place]);
    return stretches.map((places) => new Reach(fork, places, timeline));
  });
  const spread = new Spread(alignment);
  const forks = new Map<Located, Fork>();
  let open = reaches;
  let previous: Fork | undefined;

  for (const difference of ordered) {
    const turn = difference.turn ?? alignment.turns.length;
    open = open.filter((reach) => !reach.isOverBy(turn));
    const reaching = latestOf(difference.about.items ? reaches : open, (reach) => follows(difference, reach, timeline));
    let fork =
      claims.get(difference) ??
      spread.sourceOf(difference) ??
      reaching?.fork ??
      (previous?.head && isPartOf(difference, previous) ? previous : undefined) ??
      forkOfSameHistory(difference, alignment, spread, [claims, forks]) ??
      forkOfPausedRun(difference, reaches, timeline);
    const isNew = !fork;
    fork ??= unexplainedFork(difference, timeline, names);
    // A value that was only carried so far has now changed what happens.
    const affects = isNew || !(reaching || claims.has(difference)) ? reachOfUnexplained(difference, timeline) : 'value';
    if (affects !== 'value') {
      const reach = new Reach(Object.assign(fork, { affects }), placesOf([difference]), timeline);
      reaches.push(reach);
      if (open !== reaches) open.push(reach);
    }
    Object.assign(difference, fork.credit, fork.head && { follows: true });
    fork.head ??= difference;
    forks.set(difference, fork);
    spread.record(difference, fork);
    previous = fork;
  }
  countUnverified(reaches, forks, timeline);
}

/** One message may answer several branches, and is saved on one of them at most. */
function placeAfter(step: Step, run: Trace): Position {
  const call = step.author === 'user' && step.kind === 'result' && step.branch !== '' ? callOf(run, step) : undefined;
  return justAfter({ ...step.position, branch: (call ?? step).position.branch });
}

/** What clients were sent, and the final state, repeat the session, so they come after it. */
function inOrderOfTheRun(differences: Located[], timeline: Timeline): Located[] {
  const { traces, turns } = timeline.alignment;
  const keyed = differences.map((difference) => {
    const { about, kind, turn = turns.length } = difference;
    const place = positionsOf(difference, traces);
    const ranks = SIDES.flatMap((side) => (place[side] ? [timeline.rankOf(side, place[side])] : []));
    const outside = about.steps && stepOf(about.steps).outside;
    // A request to a service comes before the result at whose place it stands.
    const lead = outside === 'service' ? 0.75 : 0;
    const phase = (outside && outside !== 'service') || holdsScriptEnd(difference) ? 2 : kind === 'outcome' ? 1 : 0;
    const isLate =
      kind === 'request' || isPastScript(difference) || kind === 'grouping' || (about.items && isFillerRow(difference));
    const rank = Math.min(...ranks) + (isLate ? 0.25 : 0) - lead;
    return { difference, turn: about.key === undefined ? turn : turns.length + 1, phase, rank };
  });
  return keyed.sort((a, b) => a.turn - b.turn || a.phase - b.phase || a.rank - b.rank).map((each) => each.difference);
}

function latestOf(reaches: Reach[], fits: (reach: Reach) => boolean): Reach | undefined {
  const begins = ({ start: { reference, candidate } }: Reach) => [reference.turn, reference.step + candidate.step];
  return reaches.filter(fits).reduce<Reach | undefined>((latest, reach) => {
    const [[turn = 0, step = 0], [otherTurn = -1, otherStep = 0]] = [begins(reach), latest ? begins(latest) : []];
    return (turn - otherTurn || step - otherStep) > 0 ? reach : latest;
  }, undefined);
}

/** Notes on each fork's first difference how many steps it kept from being compared. */
function countUnverified(reaches: Reach[], forks: Map<Located, Fork>, { rows, alignment }: Timeline): void {
  const active = reaches.filter(({ fork }) => fork.head);
  const differing = new Map([...forks].map(([{ about }, fork]) => [about.steps && stepOf(about.steps), fork]));
  const heads = new Set(
    active.flatMap(({ fork }) => fork.head?.about.group ?? Object.values(fork.head?.about.steps ?? {})),
  );
  const hasSessions = SIDES.every((side) => alignment.traces[side].hasSession);
  let open = active;
  for (const [turn, turnRows] of rows.entries()) {
    open = open.filter((reach) => !reach.isOverBy(turn));
    const begun = open.filter(({ start }) => start.reference.turn <= turn);
    for (const row of turnRows) {
      const step = stepOf(row);
      if (heads.has(step) || step.author === 'user' || (isPair(row) && !differing.has(step))) continue;
      const own = differing.get(step);
      const place = both((side) => row[side]?.position);
      // The failure that cost one side its session also keeps the steps before it from being compared.
      const reach = hasSessions
        ? latestOf(begun, (each) => (!own || own === each.fork) && each.holds(place))
        : active.find(({ fork }) => fork.affects === 'run');
      const head = reach?.fork.head;
      if (head) head.unverified = (head.unverified ?? 0) + 1;
    }
  }
}

/** A reach lies on the first branch of its places. Where the cause also shows beside that, it parts the runs there too. */
function byConcurrentBranch(places: Row<Position>[]): Row<Position>[][] {
  const branchOf = ({ reference, candidate }: Row<Position>) => (reference ?? candidate)?.branch ?? '';
  const branches = groupBy(
    places.filter((place) => branchOf(place) !== ''),
    branchOf,
  );
  return [places, ...(branches.size > 1 ? [...branches.values()].filter(([first]) => first !== places[0]) : [])];
}
