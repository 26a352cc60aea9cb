import type { KnownEntries } from '../known/entries.ts';
import { findAbsentEntries } from './absent-entries.ts';
import { judge } from './findings.ts';
import { isSameCase, type Results, type RunSettings, type VotedCase } from './results.ts';
import { unreachedBy } from './unreached/in-suite.ts';

export interface VotedRun extends Pick<Results, 'leftOut' | 'usage' | 'modelVersions' | 'failedEarlier'> {
  settings: RunSettings;
  voted: VotedCase[];
  earlier: VotedCase[];
  /** The ids of all cases in the suite. */
  suiteCases: string[];
  /** For each of those that could be read, the id of its pair of agents. */
  suitePairs?: string[];
  complete: boolean;
}

export function conclude(run: VotedRun, known: KnownEntries): Results {
  const { settings, voted, earlier, suiteCases, complete, leftOut, usage, modelVersions, failedEarlier = [] } = run;
  const withResult = new Set([...voted, ...earlier, ...(leftOut ?? [])].map(({ id }) => id));
  // Only a complete run looks for stale pins, so an unfinished one cannot clear a case that has any.
  const settled = new Set(voted.map(({ id }) => id).filter((id) => complete || known.pinsOf(id).length === 0));
  const unsettled = suiteCases.filter((id) => !settled.has(id));
  return {
    format: 1,
    ...settings,
    complete,
    ...judge(voted, known, settings.strict),
    leftOut,
    usage,
    modelVersions,
    // A live model may simply not take the path on which a difference lies.
    unseen: settings.mode === 'live' || settings.strict || !complete ? [] : findAbsentEntries(voted, suiteCases, known),
    earlier: judge(earlier, known, settings.strict),
    unreached: unreachedBy(voted, earlier, run.suitePairs ?? []),
    notRun: suiteCases.filter((id) => !withResult.has(id)),
    failedEarlier: unsettled.filter((id) => failedEarlier.some((failed) => isSameCase(failed, id))),
  };
}
