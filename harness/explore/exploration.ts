import { rmSync } from 'node:fs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Finding, VotedCase } from '../verdict/results.ts';
import type { FoundCases } from './found-cases.ts';
import { shrink } from './shrink/shrink.ts';
import type { Subject } from './subject.ts';
import type { Trial, Trials } from './trials.ts';

// A subject learns between batches. The size is fixed, so that a seed's scenarios do not depend on --jobs.
const BATCH = 25;
const BATCHES_AHEAD = 3;

export interface Counted extends Pick<Finding, 'id' | 'title' | 'status'> {
  scenarios: number;
  /** For a new finding: the case that shows it. */
  case?: string;
}

/** A confirmed scenario with a new finding. */
interface Sample {
  key: string;
  trial: Trial;
  /** Those that showed its key, and were not taken as samples themselves. */
  scenarios: number;
}

export interface Progress {
  phase: 'scenarios' | 'shrinking';
  done: number;
  total: number;
}

/** Runs a subject's scenarios, and keeps only counts and what is new. What it holds is whole at any moment. */
export class Exploration {
  scenarios = 0;
  judged = 0;
  /** Scenarios whose new finding did not hold up in repeats. */
  outvoted = 0;
  /** How often each reason kept a scenario from being judged. */
  readonly problems = new Map<string, number>();
  /** What the scenarios of a suite's own agents reached. */
  readonly reached: Pick<VotedCase, 'pair' | 'coverage'>[] = [];
  private readonly known = new Map<string, Counted>();
  private readonly samples: Sample[] = [];
  private readonly limit: LimitFunction;

  constructor(
    private readonly subject: Subject,
    private readonly trials: Trials,
    private readonly cases: FoundCases,
    jobs: number,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    // The sides of a scenario run one after the other, so more than one for each job are under way.
    this.limit = pLimit(jobs * 3);
  }

  /** New ones first, and then by how often they occurred. */
  get findings(): Counted[] {
    const news = new Map<string, Counted>();
    for (const { key, trial, scenarios } of this.samples) {
      const { id, title, status } = trial.news.get(key) as Finding;
      const counted = news.get(id) ?? { id, title, status, scenarios: 0, case: trial.scenario.testCase.id };
      news.set(id, { ...counted, scenarios: counted.scenarios + scenarios });
    }
    const byCount = (a: Counted, b: Counted) => b.scenarios - a.scenarios;
    return [...[...news.values()].sort(byCount), ...[...this.known.values()].sort(byCount)];
  }

  async run(total: number): Promise<void> {
    // A subject that learns nothing can go on while a slow scenario holds up its batch, or a finding is confirmed.
    const ahead = this.subject.learn ? 1 : BATCHES_AHEAD;
    const begun: Promise<Trial>[] = [];
    let drawn = 0;
    try {
      while (this.scenarios < total) {
        const end = Math.min(total, (Math.floor(this.scenarios / BATCH) + ahead) * BATCH);
        for (; drawn < end; drawn++) begun.push(this.start(drawn));
        await this.takeIn(await (begun.shift() as Promise<Trial>));
        this.onProgress({ phase: 'scenarios', done: this.scenarios, total });
      }
    } finally {
      await Promise.allSettled(begun);
    }
  }

  /** Replaces each written case with a smaller one, and keeps one case for each finding. */
  async shrinkAll(): Promise<void> {
    let done = 0;
    await this.inParallel(this.samples, async (sample) => {
      const { key, trial } = sample;
      const shrunk = await this.trials.confirm(await shrink(trial, key, this.trials), trial.scenario.testCase.id);
      const finding = shrunk.news.get(key);
      if (finding) this.cases.write(shrunk, finding);
      if (finding) sample.trial = shrunk;
      this.onProgress({ phase: 'shrinking', done: ++done, total: this.samples.length });
    });
  }

  removeDoubles(): void {
    const kept = this.findings.map((finding) => finding.case);
    const doubles = this.samples.map(({ trial }) => trial.scenario.testCase.id).filter((id) => !kept.includes(id));
    for (const path of doubles.flatMap((id) => this.cases.pathsOf(id))) rmSync(path, { recursive: true, force: true });
  }

  private start(index: number): Promise<Trial> {
    const { scenario, players } = this.subject.draw(index);
    const trial = this.limit(() => this.trials.play(scenario, players));
    // Its failure is thrown when its turn comes.
    trial.catch(() => {});
    return trial;
  }

  private async takeIn(trial: Trial): Promise<void> {
    const { problem, pair, coverage } = trial.result;
    let held = false;
    let confirmed: Trial | undefined;
    for (const [key, finding] of trial.news) {
      const samples = this.samples.filter((sample) => sample.key === key);
      // The id of a broken rule is made from its case's id, so a second sample would count as another finding.
      const wanted = key.startsWith('failure ') ? 1 : this.subject.samples;
      if (samples[0] && samples.length >= wanted) samples[0].scenarios++;
      else {
        const id = this.cases.reserve(finding, key);
        confirmed = confirmed && wanted > 1 ? renamed(confirmed, id) : await this.trials.confirm(trial, id);
        const seen = confirmed.news.get(key);
        if (!seen) continue;
        this.cases.write(confirmed, seen);
        this.samples.push({ key, trial: confirmed, scenarios: 1 });
      }
      held = true;
    }
    this.scenarios++;
    if (trial.news.size > 0 && !held) this.outvoted++;
    if (problem) {
      const cause = (problem.cause.split('\n')[0] ?? '').replace(/^[^:]*scenario \d+"?: /, '');
      this.problems.set(cause, (this.problems.get(cause) ?? 0) + 1);
    } else this.judged++;
    for (const { id, title, status } of trial.known)
      this.known.set(id, { id, title, status, scenarios: (this.known.get(id)?.scenarios ?? 0) + 1 });
    if (!trial.scenario.plan) this.reached.push({ pair, coverage });
    if (!problem) this.subject.learn?.(trial.observations.reference);
  }

  /** It returns or throws only once all of the work has stopped. */
  private async inParallel<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results = items.map((item) => this.limit(work, item));
    await Promise.allSettled(results);
    return Promise.all(results);
  }
}

const renamed = (trial: Trial, id: string): Trial => ({
  ...trial,
  scenario: { ...trial.scenario, testCase: { ...trial.scenario.testCase, id } },
});
