import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import { sideNames } from '../core/side-names.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import { unscriptedIn } from './problems/unscripted.ts';

/** Signs that a case's script did not play as its author meant. */
export function scriptWarnings({ model }: Case, observations: Both<Observation>): string[] {
  const turnsOfReplies = both((side) => new Map(observations[side].modelCalls.map(({ reply, turn }) => [reply, turn])));
  const replies = model.map((_, index) => ({ number: index + 1, ...both((side) => turnsOfReplies[side].get(index)) }));
  const names = sideNames(observations);
  const warnings = SIDES.flatMap((side) =>
    unscriptedIn(observations[side]).map(({ what }) => `On ${names[side]}, ${what}.`),
  );

  const unused = replies.filter(({ reference, candidate }) => reference === undefined && candidate === undefined);
  if (unused.length > 0) {
    const numbers = unused.map(({ number }) => number).join(', ');
    warnings.push(`Neither side used scripted ${unused.length === 1 ? 'reply' : 'replies'} ${numbers}.`);
  }
  for (const { number, reference, candidate } of replies) {
    if (reference === undefined || candidate === undefined || reference === candidate) continue;
    warnings.push(
      `Scripted reply ${number} went to turn ${reference + 1} on ${names.reference} and turn ${candidate + 1} on ${names.candidate}, ` +
        'so later differences may only follow from that. Give the replies a "turn".',
    );
    break;
  }
  return warnings;
}
