import type { Alignment } from '../../compare/alignment.ts';
import type { Located } from '../../compare/difference.ts';
import type { Row } from '../../compare/sequence.ts';
import type { Position } from '../../core/position.ts';
import { opposite, SIDES } from '../../core/sides.ts';
import type { Target } from '../cause.ts';
import type { Fork } from './fork.ts';

/** Where several forks explain a difference, the first in the list has it. */
export function claimsOf(differences: Located[], forks: Fork[], alignment: Alignment): Map<Located, Fork> {
  const owners = new Map<Target, Fork>();
  for (const fork of forks.toReversed()) for (const target of fork.explains) owners.set(target, fork);
  const tests = [...owners].reverse().flatMap(([test, fork]) => (typeof test === 'function' ? [{ test, fork }] : []));
  const claims = new Map<Located, Fork>();
  for (const difference of differences) {
    const subjects = subjectsOf(difference, alignment);
    // An event that one side lacks is one difference, and a cause that changes one value must account for all of it.
    const isWhole = difference.kind === 'order' || (difference.about.group ?? []).every((step) => owners.has(step));
    const owner = subjects
      .map((each) => owners.get(each))
      .find((fork) => fork && (isWhole || fork.affects !== 'value'));
    const fork = owner ?? tests.find(({ test }) => test(difference))?.fork;
    if (fork) claims.set(difference, fork);
  }
  return claims;
}

/** The things by which a fork can name a difference. */
export function subjectsOf({ about, kind, turn = -1 }: Located, { turns }: Alignment): Target[] {
  const row = about.items ?? about.steps ?? (kind === 'request' ? about.requests : undefined);
  const subjects = row ?? (kind === 'outcome' ? turns[turn] : undefined);
  const group = kind === 'order' ? [] : (about.group ?? []);
  return [subjects?.reference, subjects?.candidate, ...group].filter((each) => each !== undefined);
}

/**
 * A failure parts the runs even where it is no difference itself: the other side failed too or saved no session, or it
 * was only logged.
 */
export const unreportedFailures = ({ explains }: Fork, { turns, traces }: Alignment): Row<Position>[] =>
  turns.flatMap((row) =>
    SIDES.flatMap((side) => {
      const turn = row[side];
      const error = traces[opposite(side)].hasSession
        ? undefined
        : turn?.steps.find((step) => step.kind === 'error' && explains.includes(step));
      const place = turn && explains.includes(turn) ? turn : error;
      return place ? [{ [side]: place.position }] : [];
    }),
  );
