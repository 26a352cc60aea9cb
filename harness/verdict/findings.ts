import { type Difference, isStructural } from '../compare/difference.ts';
import { digestOf } from '../core/digest.ts';
import type { KnownEntries } from '../known/entries.ts';
import type { CaseResult, Finding, Judgement, VotedCase } from './results.ts';
import { signatureOf } from './vote.ts';

type Cause = Omit<Finding, 'cases'>;

/** Gives every structural difference its finding, and every case its verdict. */
export function judge(voted: VotedCase[], known: KnownEntries, strict: boolean): Judgement {
  const findings = new Map<string, Finding>();
  const cases = voted.map((each): CaseResult => {
    const causes = new Map<string, Cause>();
    const differences = each.differences.map((difference) => {
      if (!isStructural(difference)) return difference;
      const cause = causeOf(each.id, difference, known, strict);
      causes.set(cause.id, cause);
      return { ...difference, finding: cause.id };
    });
    for (const cause of causes.values())
      findings.set(cause.id, { ...cause, cases: [...(findings.get(cause.id)?.cases ?? []), each.id] });
    const allAccepted = [...causes.values()].every(({ accepted }) => accepted);
    const verdict = each.problem?.verdict ?? (causes.size === 0 ? 'match' : allAccepted ? 'known' : 'diverged');
    return Object.assign({ id: each.id, verdict }, each, { verdict, differences } as const);
  });
  return { cases, findings: [...findings.values()] };
}

function causeOf(caseId: string, difference: Difference, known: KnownEntries, strict: boolean): Cause {
  const entry = known.match(caseId, difference)?.entry;
  if (!entry) return newCause(caseId, difference);
  const { id, title, status, reason, link, where, feature } = entry;
  return { id, title, status, reason, link, where, feature, accepted: !strict && Boolean(reason?.trim()) };
}

function newCause(caseId: string, difference: Difference): Cause {
  const { dimension, subject, side, missingFeature: feature } = difference;
  if (feature)
    return {
      id: `missing-${slug(feature)}`,
      title: `Missing feature: ${feature}`,
      status: 'new',
      feature,
      accepted: false,
    };
  // Rules of different cases share a name, but no cause.
  const signature = signatureOf(difference) + (side ? caseId : '');
  const digest = digestOf(signature, 6);
  return {
    id: [dimension, slug(subject), digest].filter(Boolean).join('-'),
    title: titleOf(difference),
    status: 'new',
    accepted: false,
  };
}

const slug = (text: string): string =>
  text
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40) ?? '';

function titleOf({ dimension, kind, subject, side, reference, candidate }: Difference): string {
  if (side) return `The ${side} breaks the rule "${subject}"`;
  if (kind === 'outcome')
    return `A turn ends differently: ${reference ?? 'not run'} on the reference, ${candidate ?? 'not run'} on the candidate`;
  const what = `${kind}${subject ? ` of ${subject}` : ''}`;
  if (reference !== undefined && candidate !== undefined) return `${dimension}: the ${what} differs`;
  return `${dimension}: ${what} only on the ${reference === undefined ? 'candidate' : 'reference'}`;
}
