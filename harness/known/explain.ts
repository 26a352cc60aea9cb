import { CAUSES } from '../../findings/causes.ts';
import { type Difference, isStructural, type Located, type Mode } from '../compare/difference.ts';
import { groupBy } from '../core/lists.ts';
import { type Both, opposite } from '../core/sides.ts';
import type { Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { assignForks } from './forks/assign.ts';
import type { Fork } from './forks/fork.ts';
import { reportedGaps } from './forks/gaps.ts';
import { positionsOf } from './forks/positions.ts';
import { type RuleCheck, RuleVerdicts } from './forks/rules.ts';
import { effectsOfLone } from './lone-requests.ts';
import { type Pairing, swapSides } from './pairing.ts';
import { textsPartedBy } from './parted-texts.ts';
import { type Peeled, peel } from './peel.ts';
import type { View } from './view.ts';

/**
 * Compares two traces, checks each against its rules, and says of every structural difference what it comes of: a
 * recogniser, a named cause, or a fork that nothing explains. The work is always done in the pairing's own direction,
 * so that paths and ids do not depend on which side is the reference.
 */
export function explainDifferences(traces: Both<Trace>, pairing: Pairing, mode: Mode, check?: RuleCheck): Difference[] {
  if (!pairing.reversed) return explain(traces, pairing, mode, check);
  const { names, languages } = pairing;
  const turned = { ...pairing, names: swapSides(names), languages: swapSides(languages) };
  const turnedCheck: RuleCheck | undefined = check && ((trace, side) => check(trace, opposite(side)).map(turnAround));
  return explain(swapSides(traces), turned, mode, turnedCheck).map(turnAround);
}

function explain(traces: Both<Trace>, pairing: Pairing, mode: Mode, check?: RuleCheck): Difference[] {
  const rules = new RuleVerdicts(traces, pairing, check);
  const peeled = peel(traces, pairing.mixed, mode, (id, evened) => rules.noteEvened(id, evened));
  const { alignment, remaining } = peeled;
  const structural = remaining.filter(isStructural);
  if (structural.length > 0) {
    const named = [...reportedGaps(alignment), ...namedForks(peeled, pairing)];
    // A fork keeps its first difference, so this pass gets copies.
    assignForks(
      structural,
      alignment,
      named.map((fork) => ({ ...fork })),
      pairing.names,
    );
    // Which cause a request comes of is known only now, and its effects may lie ahead of it.
    const further = structural.some(({ unexplained }) => unexplained)
      ? forksOfLoneRequests(structural, peeled.view)
      : [];
    if (further.length > 0)
      assignForks(structural.map(withoutCredit), alignment, [...named, ...further], pairing.names);
  }
  const all = [...remaining, ...peeled.recognised].sort(
    (a, b) => (a.turn ?? Number.MAX_SAFE_INTEGER) - (b.turn ?? Number.MAX_SAFE_INTEGER),
  );
  return [...all.map((each) => withPosition(each, alignment.traces)), ...rules.attributed(all)];
}

function namedForks({ view, foreseen }: Peeled, { mixed, languages }: Pairing): Fork[] {
  const possible = CAUSES.filter(
    ([, { raceIn }]) => mixed || raceIn === 'both' || (raceIn !== undefined && raceIn === languages.reference),
  );
  const found = possible.flatMap(([id, cause]) => (cause.occurrences?.(view) ?? []).map((each) => [id, each] as const));
  const partedBy = ({ explains }: Pick<Occurrence, 'explains'>) => {
    const turns = new Set(
      explains.flatMap((target) => ('event' in target ? [view.turns[target.position.turn] ?? []].flat() : [])),
    );
    return [...turns].flatMap((turn) => textsPartedBy(new Set(explains), turn));
  };
  // Several occurrences of a cause may part one text.
  const together = [...groupBy(found, ([id]) => id)]
    .filter(([, own]) => own.length > 1)
    .map(([id, own]): [string, Occurrence] => [
      id,
      { affects: 'value', explains: partedBy({ explains: own.flatMap(([, each]) => each.explains) }) },
    ]);
  return [...found, ...together, ...(mixed ? foreseen : [])].map(([cause, occurrence]) =>
    forkOf(cause, {
      ...occurrence,
      explains: [...occurrence.explains, ...partedBy(occurrence)],
    }),
  );
}

const forkOf = (cause: string | undefined, { after, ...occurrence }: Occurrence): Fork => ({
  ...occurrence,
  after: after && { reference: after.py, candidate: after.js },
  credit: { cause },
});

function forksOfLoneRequests(differences: Located[], view: View): Fork[] {
  const lone = differences.filter(({ kind, cause }) => kind === 'request' && cause);
  return [...groupBy(lone, ({ cause }) => cause)].flatMap(([cause, own]) =>
    effectsOfLone(
      view,
      own.flatMap(({ about: { requests } }) => requests?.reference ?? requests?.candidate ?? []),
    ).map((occurrence) => forkOf(cause, occurrence)),
  );
}

function withoutCredit(difference: Located): Located {
  for (const key of ['cause', 'missingFeature', 'unexplained', 'follows', 'unverified'] as const)
    delete difference[key];
  return difference;
}

function withPosition(located: Located, traces: Both<Trace>): Difference {
  const { about: _, ...difference } = located;
  const { reference, candidate } = positionsOf(located, traces);
  const position = reference ?? candidate;
  return position ? { ...difference, position: { ...position, step: Math.ceil(position.step) || 0 } } : difference;
}

const turnAround = (difference: Difference): Difference => ({
  ...swapSides(difference),
  ...(difference.side && { side: opposite(difference.side) }),
});
