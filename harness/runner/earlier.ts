import type { Case } from '../core/case.ts';
import { sameJson } from '../core/json.ts';
import type { Results, RunSettings, VotedCase } from '../verdict/results.ts';
import { stillHolds } from './fingerprint.ts';

/** The last results of cases that this run leaves out, where they still hold. */
export function earlierResults(previous: Results | undefined, settings: RunSettings, leftOut: Case[]): VotedCase[] {
  const conditions = ({ reference, candidate, mode, model, specs }: RunSettings) => [
    reference,
    candidate,
    mode,
    model,
    specs,
  ];
  if (!previous || !sameJson(conditions(previous), conditions(settings))) return [];
  const stored = new Map([...previous.earlier.cases, ...previous.cases].map((result) => [result.id, result]));
  return leftOut.flatMap((testCase) => {
    const result = stored.get(testCase.id);
    return result && stillHolds(result, testCase) ? [result] : [];
  });
}
