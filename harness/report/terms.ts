import type { Harm } from '../core/known-entry.ts';
import type { Finding, Verdict } from '../verdict/results.ts';

const STATUSES: Record<Finding['status'], string> = {
  new: 'nothing explains it yet',
  bug: 'a runtime goes against its own documentation or plainly fails at its purpose, or its maintainers call it a bug',
  intended: 'there is evidence that it is deliberate',
  gap: 'one runtime lacks the feature',
  undecided: 'the runtimes differ, and nothing shows whether that is meant',
};

const HARMS: Record<Harm, string> = {
  high: 'a guarded action runs or is skipped, data is lost or leaked, or a run fails',
  medium: 'the model or a client sees something else',
  low: 'only the shape differs',
};

const VERDICTS: Record<Verdict, string> = {
  match: 'the sides agree',
  known: 'they differ only in ways that pass',
  diverged: 'they differ in a way that fails the run',
  inconclusive: 'too few repeats could be used',
  broken: 'the case could not run',
};

/** The words that reports use, each with its meaning. */
export const TERMS: [heading: string, meanings: Record<string, string>][] = [
  ['Status of a finding', STATUSES],
  ['Harm', HARMS],
  ['Verdict of a case', VERDICTS],
];

export const TERMS_CAVEAT = "The status and harm of adk-parity's own findings are model-labelled.";
