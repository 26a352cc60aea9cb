import { type Difference, isStructural } from '../compare/difference.ts';
import { digestOf } from '../core/digest.ts';
import { HARMS } from '../core/known-entry.ts';
import { unique } from '../core/lists.ts';
import type { KnownEntries, Match } from '../known/entries.ts';
import { CHECKS, type CheckName } from '../known/side-checks.ts';
import { harmOf, topicOf } from './harm.ts';
import type { CaseResult, Finding, Judgement, VotedCase } from './results.ts';
import { signatureOf } from './vote.ts';

type Showing = Omit<Finding, 'cases'>;

/** Gives every structural difference its finding, and every case its verdict. */
export function judge(voted: VotedCase[], known: KnownEntries, strict: boolean): Judgement {
  const findings = new Map<string, Finding>();
  const cases = voted.map((each): CaseResult => {
    const differences = each.differences.map((difference) => {
      if (!isStructural(difference)) return difference;
      const showing = showingOf(each.id, difference, known.matchIn(each, difference), strict);
      findings.set(showing.id, merged(findings.get(showing.id), showing, each.id));
      return { ...difference, finding: showing.id, accepted: showing.accepted };
    });
    const structural = differences.filter(isStructural);
    const allAccepted = structural.every(({ accepted }) => accepted);
    const verdict = each.problem?.verdict ?? (structural.length === 0 ? 'match' : allAccepted ? 'known' : 'diverged');
    const unverified = structural.reduce((sum, difference) => sum + (difference.unverified ?? 0), 0);
    return Object.assign({ id: each.id, verdict }, each, { verdict, unverified, differences } as const);
  });
  return { cases, findings: [...findings.values()] };
}

function merged(finding: Finding | undefined, showing: Showing, caseId: string): Finding {
  if (!finding) return { ...showing, cases: [caseId] };
  const fixedParts = unique([...(finding.fixedParts ?? []), ...(showing.fixedParts ?? [])]);
  return {
    ...finding,
    accepted: finding.accepted && showing.accepted,
    harm: HARMS.find((harm) => harm === finding.harm || harm === showing.harm) ?? finding.harm,
    topics: unique([...finding.topics, ...showing.topics]),
    fixedParts: fixedParts.length > 0 ? fixedParts : undefined,
    cases: finding.cases.at(-1) === caseId ? finding.cases : [...finding.cases, caseId],
  };
}

function showingOf(caseId: string, difference: Difference, match: Match | undefined, strict: boolean): Showing {
  if (!match) return newFindingOf(caseId, difference);
  const { id, title, status, basis, upstreamFix, reason, workaround, link, where, feature, pinsEverything } =
    match.entry;
  if (pinsEverything && !match.excuses && !match.pin) {
    const unpinned = {
      id: `${id}-changed`,
      title: `A case shows \`${id}\` otherwise than it is pinned`,
      changedFrom: id,
    };
    return { ...newFindingOf(caseId, difference), ...unpinned, feature: undefined };
  }
  const { harm = harmOf(difference), topics = [topicOf(difference)] } = match.entry;
  const isDetected =
    id === (difference.recognised ?? difference.cause) || (feature && feature === difference.missingFeature);
  return {
    ...{ id, title, status, harm, topics, reason, basis, upstreamFix, workaround, link, where, feature },
    acceptedBecause: match.acceptedBecause,
    framework: isDetected || pinsEverything ? true : undefined,
    fixedParts: difference.fixedParts,
    accepted: !strict && match.excuses,
  };
}

export function newFindingOf(caseId: string, difference: Difference): Showing {
  return {
    ...nameOfNew(caseId, difference),
    status: 'new',
    harm: harmOf(difference),
    topics: [topicOf(difference)],
    accepted: false,
  };
}

function nameOfNew(caseId: string, difference: Difference): Pick<Finding, 'id' | 'title' | 'feature'> {
  const { dimension, kind, subject, path, side, check, unexplained, missingFeature: feature } = difference;
  if (feature) return { id: `missing-${slug(feature)}`, title: `Missing feature: ${feature}`, feature };
  if (unexplained) return unexplained;
  if (check) return { id: `check-${check}`, title: `A side ${CHECKS[check as CheckName].title}` };
  // Rules of different cases share a name, but no cause. A rule that both sides break has one.
  if (side)
    return {
      id: `${dimension}-${slug(subject)}-${digestOf(caseId + path, 6)}`,
      title: `The rule \`${subject}\` of ${caseId} is broken`,
    };
  // Results that were stored before forks were traced do not say what a difference comes of.
  return {
    id: `${dimension}-${digestOf(signatureOf(difference), 6)}`,
    title: `The ${kind} of ${subject || 'a turn'} differs`,
  };
}

const slug = (text: string): string =>
  text
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40) ?? '';
