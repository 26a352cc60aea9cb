import type { Located } from '../../harness/compare/difference.ts';
import { ancestorsOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { lateEventsIn } from '../../harness/known/late-events.ts';

const late = lateEventsIn(({ outline }, agent) =>
  ancestorsOf(outline, agent).some((each) => toolOf(outline, each)?.kind === 'node'),
);

/** A slow session service also lets the tool's result overtake the last events from inside it. */
function isOvertaken({ kind, about: { group = [] } }: Located): boolean {
  const results = group.filter((step) => step.kind === 'result' || step.kind === 'transfer');
  return (
    kind === 'order' &&
    results.some((result) =>
      group.some(({ branch }) => branch.startsWith(result.branch) && branch.slice(result.branch.length).includes('@‹')),
    )
  );
}

export const cause: Cause = {
  ...late,
  occurrences: (view) => [
    ...(late.occurrences?.(view) ?? []),
    { affects: 'value', explains: view.traces.js.tables ? [isOvertaken] : [] },
  ],
};
