import type { Case } from '../../core/case.ts';
import { byText, groupBy } from '../../core/lists.ts';
import type { Observation } from '../../core/observation.ts';
import { runtimeName } from '../../core/side-names.ts';
import { isSeenToVary, volatileLabelsIn } from '../../core/volatile-labels.ts';
import { traceObservation } from '../../trace/build.ts';
import { outlineMaskedByForm } from '../../volatile/by-form.ts';
import { contentOf } from '../../volatile/content.ts';
import { constantsOf, runsMaskedByVariation } from '../../volatile/mask-runs.ts';
import { holdsSeconds, MOST_RUNS, type Reruns } from '../reruns.ts';
import type { Baseline } from './baseline.ts';

/** A baseline cannot be run again, so it must know beforehand which of its values vary. */
const LEAST_RUNS = 8;

/** Saves what the reference does in a case, with labels for its volatile values. Returns warnings. */
export async function saveReference(testCase: Case, reruns: Reruns, baseline: Baseline): Promise<string[]> {
  const maskedRuns = () =>
    runsMaskedByVariation({ reference: reruns.runs.reference, candidate: [] }, testCase, false).reference;
  const textOf = (runs: Observation[]) => JSON.stringify(runs.map(contentOf));
  await reruns.extendTo(LEAST_RUNS, holdsSeconds(textOf(maskedRuns())));
  let runs = maskedRuns();
  const varies = volatileLabelsIn(JSON.stringify(runs.slice(0, 1).map((run) => traceObservation(run)))).some(
    isSeenToVary,
  );
  if ((varies || groupBy(runs, (run) => textOf([run])).size > 1) && (await reruns.extendTo(MOST_RUNS, false)))
    runs = maskedRuns();

  const [[, commonest] = ['', runs]] = [...groupBy(runs, (run) => textOf([run]))].sort(
    ([a, ours], [b, theirs]) => theirs.length - ours.length || byText(a, b),
  );
  const { span: _span, reruns: _reruns, outline, ...observation } = commonest[0] as Observation;
  baseline.save(testCase, {
    ...observation,
    outline: outline && outlineMaskedByForm(outline, constantsOf(reruns.runs, testCase)),
    saved: true,
  });
  return commonest.length === runs.length
    ? []
    : [
        `${runtimeName(observation)} took this course in only ${commonest.length} of ${runs.length} runs. The baseline holds it, and may change when it is saved again.`,
      ];
}
