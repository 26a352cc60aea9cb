import type { Cause } from '../../harness/known/cause.ts';
import { reachesFor } from '../../harness/known/lacked-features.ts';

export const cause: Cause = {
  occurrences: (view) =>
    Object.values(view.traces.js.outline?.members ?? { unknown: { kind: 'function' } }).some(
      ({ kind }) => kind === 'function',
    )
      ? reachesFor(view, 'saveArtifact|loadArtifact|listArtifacts').filter(({ affects }) => affects === 'run')
      : [],
};
