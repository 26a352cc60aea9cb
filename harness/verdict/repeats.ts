import type { Difference, Mode } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { both } from '../core/sides.ts';
import { isSeenToVary, volatileLabelsIn } from '../core/volatile-labels.ts';
import { pairingOf } from '../known/pairing.ts';
import { runsMaskedByForm, runsMaskedByVariation } from '../volatile/mask-runs.ts';
import type { Places } from './problems/places.ts';
import type { Repeat, UsableRepeat } from './repeat.ts';
import { compareRepeat, problemOfRepeat } from './repeat.ts';
import type { Problem } from './results.ts';

export interface PlacedPair {
  observations: Both<Observation>;
  places: Places;
}

export interface JudgedRepeats {
  repeats: Repeat[];
  /** Whether some value was seen to vary between the runs of a side. */
  varies: boolean;
}

/** Whether a difference could come of a value that is new in every run. */
export const mayBeVolatile = ({ unexplained, side, kind }: Difference): boolean =>
  unexplained !== undefined &&
  !side &&
  / value$|^(state|artifact|stored artifact|instruction|failure wording)$/.test(kind);

/** Judges a case's repeats together, since only several runs of a side show which of its values vary. */
export function judgeRepeats(
  testCase: Case,
  pairs: (PlacedPair | Problem)[],
  runtimes: Both<RuntimeVersion>,
  mode: Mode = 'exact',
): JudgedRepeats {
  const checked = pairs.map((pair) =>
    'cause' in pair ? pair : (problemOfRepeat(testCase, pair.observations, pair.places, mode) ?? pair),
  );
  const usable = checked.flatMap((pair) => ('cause' in pair ? [] : [pair.observations]));
  const runs = both((side) => [
    ...usable.map((pair) => pair[side]),
    ...usable.flatMap((pair) => pair[side].reruns ?? []),
  ]);
  const compared = (masked: Both<Observation[]>) =>
    usable.map((pair, index) =>
      compareRepeat(
        testCase,
        pair,
        both((side) => masked[side][index] ?? pair[side]),
        pairingOf(runtimes),
        mode,
      ),
    );

  let results = compared(runsMaskedByForm(runs, testCase));
  let mostMasked = results;
  // Repeats with the very same traces share one list of differences, and nothing in them varies.
  const allAlike =
    Object.values(runs).every(({ length }) => length === usable.length) &&
    results.every(({ differences }) => differences === results[0]?.differences);
  if (
    mode === 'exact' &&
    runs.candidate.length > 1 &&
    !allAlike &&
    results.some(({ differences }) => differences.some(mayBeVolatile))
  ) {
    mostMasked = compared(runsMaskedByVariation(runs, testCase, false));
    // What one run alone does otherwise is left to the vote, unless it also varies on the other side.
    const sparing = countOf(mostMasked) > 0 ? compared(runsMaskedByVariation(runs, testCase, true)) : mostMasked;
    results = countOf(sparing) <= countOf(mostMasked) ? sparing : mostMasked;
  }
  let next = 0;
  return {
    repeats: checked.map((pair) => ('cause' in pair ? pair : (results[next++] as UsableRepeat))),
    varies: mostMasked.slice(0, 1).some(({ traces }) => volatileLabelsIn(JSON.stringify(traces)).some(isSeenToVary)),
  };
}

const countOf = (repeats: UsableRepeat[]): number =>
  repeats.flatMap(({ differences }) => differences.filter(mayBeVolatile)).length;
