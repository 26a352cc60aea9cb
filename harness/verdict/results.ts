import { type Difference, isStructural } from '../compare/difference.ts';
import type { Handover, Surface } from '../core/case.ts';
import type { Json } from '../core/json.ts';
import type { Harm, KnownEntry, Pin, Status } from '../core/known-entry.ts';
import type { Usage } from '../core/observation.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import type { MaskedValue } from '../volatile/list-masked.ts';
import type { AgentPair, Coverage, Unreached } from './unreached/parts.ts';

export const VERDICTS = ['match', 'known', 'diverged', 'inconclusive', 'broken'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface VotedDifference extends Difference {
  /** The number of usable repeats that showed it. */
  votes: number;
  /** The id of its finding. Cosmetic and outvoted differences have none. */
  finding?: string;
  /** Whether it is excused. One finding may be pinned in one case and not in another. */
  accepted?: boolean;
}

export interface TranscriptCell {
  author: string;
  label: string;
  value: Json;
  /** What differs about the step besides its author and value, such as its role or its place. */
  notes?: string[];
}

export interface TranscriptRow extends Partial<Both<TranscriptCell>> {
  turn: number;
  differs?: 'structural' | 'cosmetic';
  /** For a row that differs: what the paths of its differences start with. */
  path?: string;
}

/** Why a case or one repeat of it could not be judged. */
export interface Problem {
  verdict: 'broken' | 'inconclusive';
  cause: string;
  /** Set when a live model failed, so that another try may work. */
  voided?: boolean;
}

/** A case after the vote, before known differences are applied. */
export interface VotedCase {
  id: string;
  about?: string;
  sample: string | null;
  via?: Surface;
  /** Set when the candidate was a new agent, or the reference a baseline. */
  twoAgents?: boolean;
  handover?: Handover;
  pair?: AgentPair;
  /** A digest of the case and its agents, which tells whether an earlier result still holds. */
  fingerprint: string;
  /** The files that its agents were made from, relative to the case's folder. */
  sources?: string[];
  problem?: Problem;
  repeats: { requested: number; usable: number };
  differences: VotedDifference[];
  outvoted: VotedDifference[];
  warnings: string[];
  /** The volatile values that labels stood in for. */
  masked?: MaskedValue[];
  /** Such as `rename: get_cart`, for each setting that had nothing to apply to. */
  unusedSettings?: string[];
  /** The repeat that the transcript and the answers come from, counted from 1. */
  shownRepeat?: number;
  transcript: TranscriptRow[];
  answers?: Both<string> & { overlap: number };
  /** Absent when the case could not be judged. */
  coverage?: Coverage;
}

export interface CaseResult extends VotedCase {
  verdict: Verdict;
  /** The number of steps that forks kept from being compared. */
  unverified: number;
}

export interface Finding
  extends Pick<
    KnownEntry,
    | 'id'
    | 'title'
    | 'reason'
    | 'basis'
    | 'upstreamFix'
    | 'workaround'
    | 'link'
    | 'where'
    | 'feature'
    | 'acceptedBecause'
  > {
  /** `new` when nothing explains it. */
  status: Status | 'new';
  harm: Harm;
  topics: string[];
  /** Set when the harness detects it as a difference between the frameworks, and so not as the agents' doing. */
  framework?: boolean;
  /** For a new finding in the bundled suite: the finding whose cause it shares, but not its pinned values. */
  changedFrom?: string;
  /** The parts of it that these runtimes no longer show. */
  fixedParts?: string[];
  /** False for what makes the run fail: a new finding, a cause that nothing accepts, or anything under `--strict`. */
  accepted: boolean;
  cases: string[];
}

/** A known difference that did not occur. */
export interface AbsentEntry {
  id: string;
  title: string;
  /** True when it fails the run; otherwise it is only no longer seen. */
  stale: boolean;
  /**
   * `gone`: the sides agree now. `partly-fixed`: they do in part, and nothing got worse. `changed`: they still differ, or
   * agree on something that breaks the case's rules.
   */
  change?: 'gone' | 'partly-fixed' | 'changed';
  /** Set when a side of its cases breaks a rule of `expect`. */
  breaksRules?: boolean;
  pins: Pin[];
}

export interface RunSettings extends Both<RuntimeVersion> {
  mode: 'scripted' | 'live';
  /** The live model. */
  model?: string;
  /** The runtimes as they were asked for, since two folders may hold the same version. */
  specs?: Both<string>;
  repeats: number;
  strict: boolean;
  failOnFlaky?: boolean;
  failOnUnreached?: boolean;
  filters: string[];
  /** The command that repeats this run, without its filters. */
  command: string;
  startedAt: string;
}

export interface Judgement {
  cases: CaseResult[];
  findings: Finding[];
}

/** The content of runs/results.json. */
export interface Results extends RunSettings, Judgement {
  format: 1;
  unseen: AbsentEntry[];
  /** Cases that a filter left out, from their last run. They never affect the exit code. */
  earlier: Judgement;
  /** Cases that have no result: those left out whose last result no longer holds, and those that an interruption cut off. */
  notRun: string[];
  /** The agents and tools that no case with a result reached, earlier ones included. Absent when none can say. */
  unreached?: Unreached[];
  /** Cases that failed in an earlier run and have not passed since, whether or not that result still holds. */
  failedEarlier?: string[];
  /** Cases that a live run leaves out, because they depend on their script. */
  leftOut?: { id: string; reason: string }[];
  /** About the suite as a whole, such as a setting that no case uses. */
  warnings?: string[];
  /** What a live run spent. */
  usage?: Usage;
  /** The versions that the live model gave for itself. */
  modelVersions?: string[];
  /** False while the run goes on, and after an interruption. */
  complete: boolean;
}

const isFlaky = ({ outvoted }: CaseResult): boolean => outvoted.some(isStructural);

/** The cases whose outvoted differences fail the run. */
export const flakyCases = ({ cases, failOnFlaky }: Results): CaseResult[] => (failOnFlaky ? cases.filter(isFlaky) : []);

/** The pairs of agents whose unreached parts fail the run. */
export const failingUnreached = ({ unreached = [], failOnUnreached }: Results): Unreached[] =>
  failOnUnreached ? unreached.filter(({ earlier, withoutResult }) => !earlier && !withoutResult) : [];

export function exitCodeOf(results: Results): 0 | 1 | 2 {
  const { cases, unseen } = results;
  if (cases.some(({ problem }) => problem)) return 2;
  return cases.some(({ verdict }) => verdict === 'diverged') ||
    unseen.some(({ stale }) => stale) ||
    failingUnreached(results).length > 0 ||
    flakyCases(results).length > 0
    ? 1
    : 0;
}

/** The ids of the cases that failed when they last ran, also by a stale pin. */
export function failedCases(results: Results): Set<string> {
  const failed = [...results.cases, ...results.earlier.cases].filter(
    ({ verdict }) => verdict !== 'match' && verdict !== 'known',
  );
  const stalePins = results.unseen.filter(({ stale }) => stale).flatMap(({ pins }) => pins);
  return new Set([
    ...[...failed, ...flakyCases(results)].map(({ id }) => id),
    ...stalePins.flatMap((pin) => pin.case ?? results.cases.map(({ id }) => id)),
    ...(results.failedEarlier ?? []),
  ]);
}

const fileIdOf = (id: string): string => id.replace(/(@[\w-]+)+$/, '');

/** A file that cannot be read has one id, and otherwise it may give a case for each of its surfaces. */
export const isSameCase = (a: string, b: string): boolean => a === b || a === fileIdOf(b) || fileIdOf(a) === b;
