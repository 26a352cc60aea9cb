import type { Alignment } from '../../compare/alignment.ts';
import { asObject, asText } from '../../core/json.ts';
import { opposite, SIDES, type Side } from '../../core/sides.ts';
import { errorInResult, missingFeatureIn } from '../../trace/framework.ts';
import type { Step, Trace, Turn } from '../../trace/trace.ts';
import type { Occurrence } from '../cause.ts';
import type { Fork } from './fork.ts';

export const errorTextOf = (step: Step): string =>
  step.kind === 'error' ? asText(asObject(step.value).message) : errorInResult(step);

/** The feature that an agent said it lacks in this turn. */
export const missingFeatureOf = (turn: Turn | undefined): string | undefined =>
  [turn?.detail ?? '', ...(turn?.steps ?? []).map(errorTextOf)].map(missingFeatureIn).find(Boolean);

/** The forks at which one side, and not the other, raises `missing feature: NAME`. */
export function reportedGaps({ turns, traces }: Alignment): Fork[] {
  return turns.flatMap((turn) =>
    SIDES.flatMap((side: Side): Fork[] => {
      const [own, other] = [turn[side], turn[opposite(side)]];
      if (!own || !missingFeatureOf(own) || missingFeatureOf(other)) return [];
      const texts = [own.detail ?? '', ...own.steps.map(errorTextOf)];
      return [...new Set(texts.flatMap((text) => missingFeatureIn(text) ?? []))].flatMap((missingFeature) => {
        const pairs = new Map(turn.rows.map((row) => [row[side], row[opposite(side)]]));
        const raised = raisedIn(
          own,
          traces[opposite(side)],
          pairs,
          (text) => missingFeatureIn(text) === missingFeature,
        );
        return raised.map(({ affects, explains }) => ({ affects, explains, credit: { missingFeature } }));
      });
    }),
  );
}

/**
 * The places where a side raised an error because it lacks something. What the other side went on to do in that same
 * event belongs to it; what the failing side had done by then does not.
 */
export function raisedIn(
  own: Turn,
  otherRun: Trace,
  counterparts: Map<Step | undefined, Step | undefined>,
  isMeant: (text: string) => boolean,
): Occurrence[] {
  const other = otherRun.turns[own.position.turn];
  const paired = new Set([...counterparts].flatMap(([ours, theirs]) => (ours && theirs ? [theirs] : [])));
  const raised = own.steps.filter((step) => !step.outside && isMeant(errorTextOf(step)));
  const inSteps = raised.map((step): Occurrence => {
    if (other && !otherRun.hasSession) return { affects: 'run', explains: hasCalled(otherRun, step) ? [other] : [] };
    const event = counterparts.get(step)?.event;
    const unreached = (other?.steps ?? []).filter((each) => each.event === event && !each.outside && !paired.has(each));
    return { affects: step.kind === 'error' ? 'run' : 'branch', explains: [step, ...unreached] };
  });
  return isMeant(own.detail ?? '') ? [...inSteps, { affects: 'run', explains: [own] }] : inSteps;
}

/** For a run that failed and saved nothing: whether it got as far as the call that this step answers. */
const hasCalled = ({ requests }: Trace, { name, position }: Step): boolean =>
  requests.some(
    ({ turn, chunks }) =>
      turn === position.turn && chunks.flat().some((part) => part.kind === 'call' && part.name === name),
  );
