import { CAUSES } from '../../../findings/causes.ts';
import { type Difference, isStructural, type Located } from '../../compare/difference.ts';
import { matches } from '../../compare/expect/matches.ts';
import { asObject, valueAt } from '../../core/json.ts';
import { unique } from '../../core/lists.ts';
import type { RuleName } from '../../core/rules.ts';
import { type Both, LANGUAGES, opposite, SIDES, type Side } from '../../core/sides.ts';
import type { StepKind, Trace } from '../../trace/trace.ts';
import { requestsIn } from '../evidence.ts';
import type { Pairing } from '../pairing.ts';
import { checkSide } from '../side-checks.ts';
import { ranOnJs } from '../stale-state.ts';
import { type Credit, creditOf } from './fork.ts';
import { missingFeatureOf } from './gaps.ts';

/** The rules that a trace breaks. */
export type RuleCheck = (trace: Trace, side: Side) => Difference[];

/** The steps that each rule reads. The others read a turn's outcome, requests, or everything. */
const READS: Partial<Record<RuleName, StepKind[]>> = {
  finalText: ['text'],
  texts: ['text'],
  calls: ['call'],
  results: ['result'],
  transfers: ['transfer'],
  confirmations: ['call'],
  widgets: ['widget'],
  taskStates: ['task-state'],
  state: ['state'],
  artifacts: ['artifact'],
  errors: ['error', 'result'],
  outputs: ['output'],
  routes: ['route'],
  peerRequests: ['peer-request'],
  serviceRequests: ['service-request'],
  responses: ['response'],
};

/** The rules of `expect` that the sides break, and what each breach comes of. */
export class RuleVerdicts {
  private readonly broken: Difference[];
  /** The paths of rules that one side breaks alone, each with the recogniser after which the sides agree on it. */
  private readonly oneSided = new Map<string, string | undefined>();

  constructor(
    private readonly traces: Both<Trace>,
    private readonly pairing: Pairing,
    private readonly check?: RuleCheck,
  ) {
    this.broken = this.brokenIn(traces);
    for (const path of brokenByOne(this.broken)) this.oneSided.set(path, undefined);
  }

  noteEvened(recogniser: string, traces: Both<Trace>): void {
    const waiting = [...this.oneSided].flatMap(([path, id]) => (id ? [] : [path]));
    const still = waiting.length > 0 ? brokenByOne(this.brokenIn(traces)) : [];
    for (const path of waiting) if (!still.includes(path)) this.oneSided.set(path, recogniser);
  }

  /** `differences` are those between the sides, already credited. */
  attributed(differences: Located[]): Difference[] {
    const structural = differences.filter(isStructural);
    return this.broken.map((rule) => {
      const evenedBy = this.oneSided.get(rule.path);
      const source = !evenedBy && this.oneSided.has(rule.path) ? sourceOf(rule, structural) : undefined;
      const bySymptom = () =>
        this.bySymptom(rule, this.traces[rule.side ?? 'reference']) ??
        this.faultByFault(rule) ??
        this.byOtherSide(rule);
      const credit = evenedBy ? { cause: evenedBy } : source?.isRead ? source.credit : (bySymptom() ?? source?.credit);
      // A check says nothing of what the user expects, so it passes with the recognised difference that it comes of.
      if (rule.check && evenedBy) return { ...rule, recognised: evenedBy, follows: true };
      const hasFork = credit && structural.some((each) => sameCredit(creditOf(each), credit));
      return { ...rule, ...credit, ...(hasFork && { follows: true }) };
    });
  }

  private brokenIn(traces: Both<Trace>): Difference[] {
    return SIDES.flatMap((side) =>
      this.check ? [...this.check(traces[side], side), ...checkSide(traces[side], side)] : [],
    );
  }

  /** Both sides of a hand-over take up the calls that adk-js has left open. One that has lost its session cannot show them. */
  private byOtherSide({ check, path, side = 'reference', ...found }: Difference): Credit | undefined {
    const other = opposite(side);
    const twin = this.broken.find((each) => each.path === path && each[other] === found[side]);
    return check && twin && ranOnJs(this.traces[other], 0) && !this.traces[side].hasSession
      ? this.bySymptom(twin, this.traces[other])
      : undefined;
  }

  /** Each fault of a request may have a cause of its own. */
  private faultByFault(rule: Difference): Credit | undefined {
    const trace = this.traces[rule.side ?? 'reference'];
    const faults =
      rule.check === 'valid-request' ? requestsIn(trace, rule.turn ?? 0).flatMap(({ faults = [] }) => faults) : [];
    const credits = unique(faults).map((fault) => {
      const requests = trace.requests.map((each) => ({
        ...each,
        faults: each.faults?.includes(fault) ? [fault] : undefined,
      }));
      return this.bySymptom(rule, { ...trace, requests });
    });
    return credits.every(Boolean) ? credits[0] : undefined;
  }

  private bySymptom(rule: Difference, trace: Trace): Credit | undefined {
    const inScope = rule.turn === undefined ? trace.turns : trace.turns.slice(rule.turn, rule.turn + 1);
    const missingFeature = inScope.map(missingFeatureOf).find(Boolean);
    if (missingFeature) return { missingFeature };
    // Before a hand-over, the other side's runtime may have run the turn.
    const at = rule.turn ?? trace.turns.findIndex(({ outcome }) => outcome !== 'completed');
    const ranOn = LANGUAGES.find((each) => trace.turns[at]?.runtime?.startsWith(`${each}@`));
    const language = ranOn ?? this.pairing.languages[rule.side ?? 'reference'];
    const found = CAUSES.find(([, cause]) =>
      (language ? (cause.symptoms?.(trace, language) ?? []) : []).some(
        ({ turn, rules, checks = [], keys }) =>
          turn <= (rule.turn ?? turn) &&
          (rules.includes(rule.subject as RuleName) || checks.some((check) => check === rule.check)) &&
          (!keys || rule.subject !== 'state' || brokenKeysOf(rule).every((key) => keys.includes(key))),
      ),
    );
    return found && { cause: found[0] };
  }
}

const brokenByOne = (broken: Difference[]): string[] =>
  broken
    .filter(
      ({ path, side = 'reference' }) => !broken.some((each) => each.path === path && each.side === opposite(side)),
    )
    .map(({ path }) => path);

const sameCredit = (a: Credit, b: Credit): boolean =>
  a.cause === b.cause && a.missingFeature === b.missingFeature && a.unexplained?.id === b.unexplained?.id;

function brokenKeysOf(rule: Difference): string[] {
  const found = rule[rule.side ?? 'reference'];
  return Object.entries(asObject(rule.expected))
    .filter(([key, expected]) => !matches(expected, valueAt(found, [key])))
    .map(([key]) => key);
}

/**
 * A rule that one side meets and the other breaks reads something that differs. Where several differences fit, one that
 * nothing explains is preferred, so that no named cause is given more than is certain.
 */
function sourceOf(rule: Difference, differences: Located[]): { credit: Credit; isRead: boolean } | undefined {
  const earlier = differences.filter(({ turn = 0 }) => turn <= (rule.turn ?? turn));
  const remaining = earlier.filter(({ recognised }) => !recognised);
  const read = remaining.filter((each) => isReadBy(rule, each));
  const inTurn = read.filter(({ turn }) => turn === rule.turn);
  // What a side never reached is not listed, and some rules read the raw events that no recogniser edits.
  const readsRaw = rule.subject === 'events' || rule.subject === 'wire';
  const forked = remaining.filter(
    ({ unverified, kind, follows }) => !follows && (unverified || kind === 'outcome' || readsRaw),
  );
  const fitting = [inTurn, read, forked.toReversed()].find((list) => list.length > 0) ?? [];
  const source = fitting.find(({ unexplained }) => unexplained) ?? fitting[0];
  return source && { credit: creditOf(source), isRead: read.length > 0 };
}

function isReadBy(rule: Difference, { about, kind }: Located): boolean {
  const name = rule.subject as RuleName;
  const steps = about.group ?? Object.values(about.steps ?? {}).filter(Boolean);
  if (name === 'state') {
    const keys = brokenKeysOf(rule);
    const isNamed = (key: string | undefined) =>
      key !== undefined && keys.some((each) => each === key || each.startsWith('$'));
    return isNamed(about.key) || steps.some((step) => step.kind === 'state' && isNamed(step.name));
  }
  if (kind === 'outcome') return name === 'outcome' || name === 'errors';
  if (name === 'requests') return about.requests !== undefined || steps.some(({ role }) => role !== undefined);
  if (name === 'tasks' || name === 'uiEvents' || name === 'partials') return steps.some(({ outside }) => outside);
  if (name === 'authors') return kind === 'author' || about.group !== undefined;
  return steps.some((step) => READS[name]?.includes(step.kind));
}
