import type { Located } from '../../../compare/difference.ts';
import { isPair } from '../../../compare/sequence.ts';
import { sameJson } from '../../../core/json.ts';
import { type Both, opposite, type Side } from '../../../core/sides.ts';
import type { Step } from '../../../trace/trace.ts';
import type { Timeline } from '../timeline.ts';

/** Whether two steps, one of each side, store the same thing under two names. */
export const isRename = (a: Step, b: Step): boolean =>
  (a.kind === 'state' || a.kind === 'artifact') &&
  a.kind === b.kind &&
  a.name !== b.name &&
  a.author === b.author &&
  a.position.turn === b.position.turn &&
  sameJson(a.value, b.value);

/** What the other side stores in place of a step that it lacks. */
export function renamedAs(step: Step, side: Side, { rows }: Timeline): Step | undefined {
  const turn = rows[step.position.turn] ?? [];
  const event = turn.filter(isPair).find((pair) => pair[side].event === step.event)?.[opposite(side)].event;
  return turn
    .flatMap((row) => (row[side] ? [] : (row[opposite(side)] ?? [])))
    .find((other) => other.event === (event ?? other.event) && isRename(step, other));
}

/** The agents of two paired requests, where they are not the same. */
export function otherAgentsIn({ about: { requests } }: Located): Both<string> | undefined {
  const [reference, candidate] = [requests?.reference?.agent, requests?.candidate?.agent];
  return reference && candidate && reference !== candidate ? { reference, candidate } : undefined;
}
