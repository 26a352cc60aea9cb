import { groupBy } from '../core/lists.ts';
import { harmOf, topicOf } from './harm.ts';
import type { Judgement, Results } from './results.ts';

/** Format 1 gained fields after its first release. This fills them in for results that were written without them. */
export function withLaterFields(results: Results): Results {
  return { ...results, ...completed(results), earlier: completed(results.earlier) };
}

function completed({ cases, findings }: Judgement): Judgement {
  const byFinding = groupBy(
    cases.flatMap(({ differences }) => differences),
    ({ finding }) => finding,
  );
  const isAccepted = new Map<string | undefined, boolean>(findings.map(({ id, accepted }) => [id, accepted]));
  return {
    cases: cases.map((each) => ({
      ...each,
      unverified: each.unverified ?? 0,
      differences: each.differences.map((difference) => ({
        accepted: isAccepted.get(difference.finding),
        ...difference,
      })),
    })),
    findings: findings.map((finding) => {
      const [first] = byFinding.get(finding.id) ?? [];
      return {
        ...finding,
        harm: finding.harm ?? (first ? harmOf(first) : 'medium'),
        topics: finding.topics ?? (first ? [topicOf(first)] : []),
      };
    }),
  };
}
