import { type Difference, isStructural, leadingOf } from '../compare/difference.ts';
import { sameJson } from '../core/json.ts';
import type { CaseResult } from '../verdict/results.ts';
import type { Standing } from './search.ts';

/** The change that is sought, as the two ends of the range show it. */
export interface Change {
  /** Where the runs part. */
  marks: Difference[];
  /** Everything in which the ends differ. */
  all: Difference[];
}

export function changeOf({ differences }: CaseResult, findingId: string): Change {
  const own = differences.filter(({ finding }) => finding === findingId);
  return { marks: leadingOf(own), all: differences };
}

export interface Comparisons {
  /** The older end against the release. */
  withOlder(): Promise<CaseResult>;
  /** The release against the newer end. */
  withNewer(): Promise<CaseResult>;
}

export async function standingOf(
  change: Change,
  { withOlder, withNewer }: Comparisons,
): Promise<{ standing: Standing; cause?: string }> {
  const older = await withOlder();
  if (older.problem) {
    // Two runs that both fail are not judged, and failing may be just what the older end does.
    const newer = await withNewer();
    return !newer.problem && shows(newer, change) && !lacksFeature(newer, change)
      ? { standing: 'unchanged' }
      : { standing: 'skipped', cause: older.problem.cause };
  }
  const failure = older.differences.find(
    (each) =>
      each.kind === 'outcome' &&
      each.candidate !== 'completed' &&
      !change.all.some((known) => known.path === each.path && sameJson(known.candidate, each.candidate)),
  );
  if (failure || lacksFeature(older, change))
    return { standing: 'skipped', cause: failure?.note ?? 'it fails in a way that neither end of the range does' };
  return { standing: shows(older, change) ? 'changed' : 'unchanged' };
}

const shows = ({ differences }: CaseResult, { marks }: Change): boolean =>
  differences.some(
    (each) => isStructural(each) && marks.some(({ path, side }) => path === each.path && side === each.side),
  );

const lacksFeature = ({ differences }: CaseResult, { all }: Change): boolean =>
  differences.some(
    ({ missingFeature }) => missingFeature && !all.some((each) => each.missingFeature === missingFeature),
  );
