import { canonical } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import { isAside, isOutside } from '../trace/steps.ts';
import type { Step } from '../trace/trace.ts';
import { type Key, pairLeftovers } from './sequence.ts';

const isRider = (step: Step): boolean =>
  ['field', 'thought', 'state', 'artifact'].includes(step.kind) && !isOutside(step);

/**
 * Many events have the same fields, thoughts and writes, so those of two events that belong together pair up first. `bound` are
 * the writes that may pair with no other event's: a key that is written often would always find one.
 */
export function withRidersOfEvents(
  pairs: Both<Step>[],
  steps: Both<Step[]>,
): { pairs: Both<Step>[]; bound: Set<Step> } {
  const others = pairs.filter(({ reference }) => !isRider(reference) && !isOutside(reference));
  const carriers = both((side) => groupBy(others, (pair) => pair[side].lastEvent));
  const isAstray = (pair: Both<Step>) =>
    SIDES.some((side) => carriers[side].has(pair[side].event)) &&
    !carriers.reference
      .get(pair.reference.event)
      ?.some(({ candidate }) => candidate.lastEvent === pair.candidate.event);
  const placed = pairs.filter((pair) => !isRider(pair.reference) || !isAstray(pair));
  const riders = both((side) => steps[side].filter(isRider));
  const ours = new Set(riders.reference);
  const inEvent: Key<Step> = (step) =>
    `${ours.has(step) ? carriers.reference.get(step.event)?.at(-1)?.candidate.lastEvent : step.event} ${step.kind} ${step.name}`;
  const all = pairLeftovers(riders.reference, riders.candidate, placed, [
    (step) => `${inEvent(step)} ${canonical(step.value)}`,
    (step) => (isAside(step) ? undefined : inEvent(step)),
  ]);

  const writes = both((side) => groupBy(riders[side], ({ kind, name }) => `${kind} ${name}`));
  const recurs = ({ kind, name }: Step) => SIDES.some((side) => (writes[side].get(`${kind} ${name}`)?.length ?? 0) > 1);
  const bound = new Set(
    SIDES.flatMap((side) =>
      riders[side].filter((step) => !isAside(step) && carriers[side].has(step.event) && recurs(step)),
    ),
  );
  const taken = new Set(all.flatMap((pair) => [pair.reference, pair.candidate]));
  const isFree = (pair: Both<Step>) => SIDES.every((side) => !taken.has(pair[side]) && !bound.has(pair[side]));
  return { pairs: [...all, ...pairs.filter(isFree)], bound };
}
