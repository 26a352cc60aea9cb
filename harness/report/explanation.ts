import type { Difference } from '../compare/difference.ts';
import { plural, unique } from '../core/lists.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { SIDES } from '../core/sides.ts';
import { CHECKS, type CheckName } from '../known/side-checks.ts';
import type { AbsentEntry, Finding, VotedCase } from '../verdict/results.ts';

// The sentences in which every format says whose fault a finding is. Backticks in them mark code.

export interface Explanation {
  /** Whose fault it is. */
  attribution: string;
  /** Labelled sentences: the reason, what to do, and how far the difference reaches. */
  notes: [label: string, text: string][];
}

type Explained = Omit<Finding, 'cases'>;

export const FRAMEWORK_DIFFERENCE = 'Framework difference';

/** What the two sides ran: an agent and its port, an agent before and after a change, or one agent on two versions or on one. */
export type Comparison = 'port' | 'change' | 'upgrade' | 'same agent';

export function comparisonOf({ reference, candidate }: Both<RuntimeVersion>, cases: VotedCase[]): Comparison {
  if (reference.runtime !== candidate.runtime) return 'port';
  if (cases.some(({ twoAgents }) => twoAgents)) return 'change';
  return reference.version === candidate.version ? 'same agent' : 'upgrade';
}

const SUSPECTS: Record<Comparison, string> = {
  port: "Unexplained: no known framework difference fits, so it is probably the port's.",
  change: 'Unexplained: both sides use one framework, so it probably comes of the change to the agent.',
  upgrade: 'Both sides ran the same agent, so the runtime changed this between the two versions.',
  'same agent':
    'Unexplained. Both sides ran the same agent, so either the runtimes differ or the agent varies from run to run.',
};

export function explanationOf(finding: Explained, differences: Difference[], comparison: Comparison): Explanation {
  const { status, reason, workaround, upstreamFix, fixedParts, acceptedBecause } = finding;
  const notes: [string, string | false | undefined][] = [
    [
      'Why',
      reason?.trim() ||
        (status !== 'new' && 'Its entry in the known differences has no reason yet, so it still fails.'),
    ],
    [
      'Check failed',
      unique(differences.flatMap(({ check }) => (check ? [`A side ${CHECKS[check as CheckName].title}.`] : []))).join(
        ' ',
      ),
    ],
    ['Partly fixed', fixedParts && `These runtimes now agree on ${fixedParts.join(' and ')}.`],
    ['Fixed upstream', upstreamFix],
    ['What to do', workaround ?? (finding.framework && 'No workaround is known.')],
    ['Accepted', acceptedBecause],
    ['Follows from it', reachOf(differences)],
  ];
  return {
    attribution: attributionOf(finding, differences, comparison),
    notes: notes.filter((note): note is [string, string] => Boolean(note[1])),
  };
}

function attributionOf(
  { status, framework, harm, feature, changedFrom }: Explained,
  differences: Difference[],
  comparison: Comparison,
): string {
  if (framework) return `${FRAMEWORK_DIFFERENCE}, of ${harm} harm.`;
  if (status !== 'new') return "Explained in the suite's known differences.";
  if (changedFrom)
    return `Behaviour changed: this comes of \`${changedFrom}\`, but its values are not the pinned ones.`;
  if (feature) return 'The agent itself says that its runtime lacks this feature.';
  const rules = differences.filter(({ side }) => side !== undefined);
  if (rules.length === differences.length && SIDES.every((side) => rules.some((rule) => rule.side === side)))
    return 'Unexplained. Both sides break this rule, so probably the rule or both agents are wrong.';
  return SUSPECTS[comparison];
}

function reachOf(differences: Difference[]): string {
  const followers = differences.filter(({ follows }) => follows).length;
  const unverified = differences.reduce((sum, each) => sum + (each.unverified ?? 0), 0);
  const counts = [
    followers > 0 && plural(followers, 'further difference'),
    unverified > 0 && `${plural(unverified, 'step')} that could not be verified`,
  ].filter(Boolean);
  return counts.length > 0 ? `${counts.join(', and ')}.` : '';
}

/** The line of parity.yaml that would make a framework difference pass. */
export const acceptanceOf = ({ id, framework, accepted }: Explained, strict: boolean): Explanation['notes'] =>
  framework && !accepted && !strict ? [['To accept it', `Write \`accept: {${id}: YOUR REASON}\` in parity.yaml.`]] : [];

/** What became of a known difference that did not occur as recorded, and what to do about it. */
export function absenceOf({ change, breaksRules, stale }: AbsentEntry): { word: string; text: string } {
  if (change === 'changed') {
    const how = breaksRules ? 'the sides still do not both meet `expect`' : 'the sides still differ';
    return {
      word: 'changed',
      text: `Behaviour changed, and ${how}. This is no fix: look at the case before you update its pins.`,
    };
  }
  if (change === 'partly-fixed') {
    const next = stale ? ' Run with `--update-known` to keep only the pins that still hold.' : '';
    return { word: 'partly fixed', text: `Part of it no longer occurs, and nothing got worse.${next}` };
  }
  return stale
    ? { word: 'stale', text: 'It no longer occurs as recorded. Remove it, or run with `--update-known`.' }
    : { word: 'unseen', text: 'It was recorded on other versions, and does not occur on these.' };
}
