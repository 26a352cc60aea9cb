import { toPointer } from '../core/json.ts';
import type { Both } from '../core/sides.ts';
import type { Step } from '../trace/trace.ts';
import { subjectOf } from './attributes.ts';
import { changesBetween } from './changes.ts';
import { type Located, severityOf } from './difference.ts';
import type { Context } from './dimension.ts';
import { dimensionOf } from './dimensions/index.ts';

/** What is known of two paired steps besides their values. */
export function compareDetails(pair: Both<Step>, turn: number, { alignment, isModelsCopy }: Context): Located[] {
  const step = pair.reference;
  return Object.entries(step.details ?? {}).flatMap(([key, ours]) => {
    const theirs = pair.candidate.details?.[key];
    if (ours === undefined || theirs === undefined) return [];
    return changesBetween(ours, alignment.relabel(theirs)).map((change): Located => {
      const pointer = toPointer([`@${key}`]) + change.pointer;
      return {
        dimension: dimensionOf(step).name,
        severity: severityOf(isModelsCopy(change, step.position)),
        kind: `${step.kind} value`,
        subject: subjectOf(step),
        path: step.path + pointer,
        turn,
        about: { steps: pair, pointer },
        reference: change.reference,
        candidate: change.candidate,
      };
    });
  });
}
