import type { Difference } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import { byText, uniqueBy } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';
import { byPosition } from '../core/position.ts';
import { toolOfUnresolved } from '../core/references.ts';
import { type Both, SIDES } from '../core/sides.ts';
import { KnownEntries } from '../known/entries.ts';
import { Improviser, type Players } from '../runner/improviser.ts';
import { judgePairs } from '../runner/judge-pairs.ts';
import type { Observer } from '../runner/observer.ts';
import { runCase } from '../runner/run-case.ts';
import { judge } from '../verdict/findings.ts';
import type { CaseResult, Finding, VotedCase } from '../verdict/results.ts';
import { writeTwins } from './agents/write-twins.ts';
import { replayingPlayers } from './conversation/players.ts';
import type { Scenario, Subject } from './subject.ts';

const CONFIRMING_REPEATS = 3;

export interface Trial {
  /** With the replies and answers that were given. */
  scenario: Scenario;
  observations: Both<Observation>;
  result: CaseResult;
  known: Finding[];
  /** The findings that nothing explains, by their keys. */
  news: Map<string, Finding>;
}

/** Runs scenarios as ordinary cases. A generated agent is on disk only meanwhile. */
export class Trials {
  private readonly entries: KnownEntries;

  constructor(
    private readonly subject: Subject,
    private readonly observer: Observer,
  ) {
    this.entries = new KnownEntries(subject.known, observer.execution.runtimes);
  }

  /**
   * `adk run` saves no session when a turn fails, and most causes can be told only from one. So what seems new must
   * also show where both sides have a session.
   */
  async play(scenario: Scenario, players: Players): Promise<Trial> {
    const trial = await this.playOnce(scenario, players);
    const saving = withSessions(trial);
    if (!saving) return trial;
    const retried = await this.playOnce(saving, replayingPlayers(saving.testCase.model, saving.isAddressed));
    return retried.result.problem || retried.news.size > 0 ? trial : { ...trial, news: retried.news };
  }

  private playOnce(scenario: Scenario, players: Players): Promise<Trial> {
    return this.staged(scenario, async (draft) => {
      const improviser = new Improviser(draft, players);
      const pair = await this.observer.observePair(draft, undefined, improviser);
      const { written } = improviser;
      const testCase = { ...written, expect: this.rulesFor({ ...scenario, testCase: written }, pair.observations) };
      const { voted } = judgePairs(testCase, [{ ...pair, logs: 'no folder' }], {
        runtimes: this.observer.execution.runtimes,
        live: false,
      });
      return this.trialOf({ ...scenario, testCase: inSteadyOrder(testCase) }, pair.observations, voted);
    });
  }

  /** Puts a scenario to the vote, as `run` would under this id. */
  confirm({ scenario, observations }: Trial, id: string): Promise<Trial> {
    const named = { ...scenario, testCase: { ...scenario.testCase, id } };
    return this.staged(named, async (testCase) => {
      const voted = await runCase(testCase, {
        observer: this.observer,
        repeats: CONFIRMING_REPEATS,
        retries: 0,
        known: this.entries,
      });
      return this.trialOf(named, observations, voted);
    });
  }

  /** Where both sides fail, the case says whether they should. So a fault that they share, in one turn, is found too. */
  private rulesFor(scenario: Scenario, observations: Both<Observation>): Case['expect'] {
    const [ours, theirs] = SIDES.map((side) =>
      observations[side].turns.findIndex(({ outcome }) => outcome === 'failed'),
    );
    if (ours === -1 || theirs === -1) return {};
    return { outcome: ours !== theirs || this.subject.foresees(scenario, observations) ? 'failed' : 'completed' };
  }

  private trialOf(scenario: Scenario, observations: Both<Observation>, voted: VotedCase): Trial {
    const { cases, findings } = judge([voted], this.entries, false);
    const result = cases[0] as CaseResult;
    // A suite's entry goes by the id of the finding that it pins, which is the same with other values.
    const listed = findings.map((finding) => {
      const entry = this.subject.known.find(({ id }) => id === finding.id);
      return finding.status === 'new' && entry ? { ...finding, title: entry.title, status: entry.status } : finding;
    });
    const heads = uniqueBy(
      untilUnresolved(result.differences).filter(({ follows }) => !follows),
      ({ finding }) => finding,
    );
    const news = heads.flatMap((head) => {
      const finding = listed.find(({ id, status }) => id === head.finding && status === 'new');
      return finding ? [[this.subject.keyOf(head, finding.id, observations), finding] as const] : [];
    });
    return {
      scenario,
      observations,
      result,
      known: listed.filter(({ status }) => status !== 'new'),
      news: new Map(news),
    };
  }

  private async staged<Result>(
    { testCase, plan }: Scenario,
    use: (testCase: Case) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this.observer.execution;
    signal.throwIfAborted();
    const folder = plan && this.observer.newFolder();
    const staged = plan && folder ? { ...testCase, agent: writeTwins(plan, folder, 'explored') } : testCase;
    try {
      return await use(staged);
    } finally {
      if (folder) this.observer.forget(staged, folder);
      // An interruption must not pass for a broken scenario.
      signal.throwIfAborted();
    }
  }
}

/** Concurrent agents ask in any order, and one seed must give one case. */
const inSteadyOrder = (testCase: Case): Case => ({
  ...testCase,
  model: testCase.model.toSorted((a, b) => (a.turn ?? 0) - (b.turn ?? 0) || byText(a.when ?? '', b.when ?? '')),
});

/** Once one side lacks a value that a call takes from a result, the rest of the script is not the same conversation. */
function untilUnresolved<Item extends Difference>(differences: Item[]): Item[] {
  const lacking = differences.find((each) => each.follows && SIDES.some((side) => toolOfUnresolved(each[side])));
  const isEarlier = ({ position }: Item) =>
    !lacking?.position || (position !== undefined && byPosition(position, lacking.position) <= 0);
  return differences.filter(isEarlier);
}

/** The scenario up to the turn that cost a side its session, if all that is new lies before that. Otherwise all of it, on a server. */
function withSessions({ scenario, observations, result, news }: Trial): Scenario | undefined {
  const { queries, model, handover, via } = scenario.testCase;
  const lost = Math.min(
    ...SIDES.flatMap((side) => (observations[side].session ? [] : [observations[side].turns.length - 1])),
  );
  const ids = [...news.values()].map(({ id }) => id);
  const isEarlier = result.differences.every(
    ({ finding, follows, turn = lost }) => follows || !ids.includes(finding ?? '') || turn < lost,
  );
  if (news.size === 0 || lost >= queries.length) return undefined;
  if (!isEarlier)
    return via === 'run' && !handover ? { ...scenario, testCase: { ...scenario.testCase, via: 'server' } } : undefined;
  if (lost <= (handover?.after ?? 0)) return undefined;
  return {
    ...scenario,
    testCase: {
      ...scenario.testCase,
      queries: queries.slice(0, lost),
      model: model.filter(({ turn = 0 }) => turn <= lost),
    },
  };
}
