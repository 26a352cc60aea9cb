import type { KnownEntries } from '../known/entries.ts';
import { findAbsentEntries } from './absent-entries.ts';
import { judge } from './findings.ts';
import type { Results, RunSettings, VotedCase } from './results.ts';

export interface VotedRun extends Pick<Results, 'leftOut' | 'usage'> {
  settings: RunSettings;
  voted: VotedCase[];
  earlier: VotedCase[];
  /** The ids of all cases in the suite. */
  suiteCases: string[];
  complete: boolean;
}

export function conclude(
  { settings, voted, earlier, suiteCases, complete, leftOut, usage }: VotedRun,
  known: KnownEntries,
): Results {
  const withResult = new Set([...voted, ...earlier, ...(leftOut ?? [])].map(({ id }) => id));
  return {
    format: 1,
    ...settings,
    complete,
    ...judge(voted, known, settings.strict),
    leftOut,
    usage,
    // A live model may simply not take the path on which a difference lies.
    unseen: settings.mode === 'live' || settings.strict || !complete ? [] : findAbsentEntries(voted, suiteCases, known),
    earlier: judge(earlier, known, settings.strict),
    notRun: suiteCases.filter((id) => !withResult.has(id)),
  };
}
