import type { Json } from '../core/json.ts';
import type { Both } from '../core/sides.ts';
import type { Step } from '../trace/trace.ts';
import type { Located } from './difference.ts';
import type { Context } from './dimension.ts';
import { isPair } from './sequence.ts';

export const subjectOf = (step: Step): string => step.name || step.author;

export interface Attribute {
  dimension: Located['dimension'];
  kind: string;
  /** The two values, or undefined when there is nothing to compare. */
  read(pair: Both<Step>): [Json | undefined, Json | undefined] | undefined;
  /** Set for what belongs to the event, so that it is reported once however many steps the event has. */
  perEvent?: boolean;
}

/** Compares one attribute over all paired steps. */
export function compareAttribute(
  { alignment, inSessions }: Context,
  { dimension, kind, read, perEvent }: Attribute,
): Located[] {
  return alignment.turns.flatMap(({ index: turn, rows }) => {
    const reported = new Set<string>();
    return rows.filter(isPair).flatMap((pair): Located[] => {
      const [reference, theirs] = (pair.reference.kind !== 'field' && read(pair)) || [];
      const candidate = theirs === undefined ? undefined : alignment.relabel(theirs);
      if (reference === candidate) return [];
      if (perEvent) {
        inSessions.record('reference', 'speaker', pair.reference);
        const events = `${pair.reference.event} ${pair.candidate.event}`;
        if (reported.has(events)) return [];
        reported.add(events);
      }
      const subject = perEvent ? pair.reference.author : subjectOf(pair.reference);
      const path = `${pair.reference.path}/@${kind.replaceAll(' ', '-')}`;
      return [
        { dimension, severity: 'structural', kind, subject, path, turn, reference, candidate, about: { steps: pair } },
      ];
    });
  });
}
