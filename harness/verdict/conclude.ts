import type { KnownEntries } from '../known/entries.ts';
import { judge } from './findings.ts';
import type { Results, RunSettings, VotedCase } from './results.ts';
import { findUnseen } from './unseen.ts';

export interface Evidence {
  settings: RunSettings;
  voted: VotedCase[];
  earlier: VotedCase[];
  /** The ids of all cases in the suite. */
  suiteCases: string[];
  complete: boolean;
}

export function conclude({ settings, voted, earlier, suiteCases, complete }: Evidence, known: KnownEntries): Results {
  const withResult = new Set([...voted, ...earlier].map(({ id }) => id));
  return {
    format: 1,
    ...settings,
    complete,
    ...judge(voted, known, settings.strict),
    unseen: settings.strict || !complete ? [] : findUnseen(voted, suiteCases, known),
    earlier: judge(earlier, known, settings.strict),
    notRun: suiteCases.filter((id) => !withResult.has(id)),
  };
}
