import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Case } from '../core/case.ts';
import type { Observation, ServiceCall } from '../core/observation.ts';
import type { Both, Side } from '../core/sides.ts';
import { both, bothAtOnce, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { Gateway } from '../model/gateway.ts';
import { resolveRuntime } from '../runtimes/resolve.ts';
import type { CachedAgent } from './agent-cache.ts';
import { AgentCache } from './agent-cache.ts';
import { Baseline } from './baseline/baseline.ts';
import { caseForCandidate } from './case-for-candidate.ts';
import type { Execution } from './execution.ts';
import type { Improviser } from './improviser.ts';
import { refuseOtherLanguage } from './languages.ts';
import type { Performer } from './observe-side.ts';
import { observeSide } from './observe-side.ts';
import { writeReplay, writeSaved, writeSurface } from './raw-files.ts';
import { SharedResources } from './shared-resources.ts';

export interface ObservedPair {
  observations: Both<Observation>;
  /** The agents' source files, as the user would type them. */
  agentFiles: Both<string>;
}

/** Turns a case into a pair of observations. */
export class Observer {
  /** A saved reference has none. */
  private readonly caches: AgentCache[];
  /** A saved reference's runtime, once a hand-over has needed it. */
  private revived?: Promise<AgentCache>;
  private readonly limits: Both<LimitFunction>;
  /** By case, what the forwarded services answered in its first run. */
  private readonly recordings = new WeakMap<Case, Promise<ServiceCall[]>>();

  private constructor(
    readonly execution: Execution,
    private readonly resources: SharedResources,
  ) {
    this.caches = SIDES.flatMap((side) => {
      const runtime = execution.runtimes[side];
      return runtime instanceof Baseline ? [] : new AgentCache(side, runtime, resources);
    });
    // Each side has its own limit, so that the quicker one never holds a place that the slower one could use.
    this.limits = both(() => pLimit(execution.jobs));
  }

  static async start(execution: Execution, expectedPairs = 0): Promise<Observer> {
    return new Observer(execution, new SharedResources(execution, await Gateway.start(), expectedPairs));
  }

  static async with<Result>(
    execution: Execution,
    expectedPairs: number,
    use: (observer: Observer) => Promise<Result>,
  ): Promise<Result> {
    const observer = await Observer.start(execution, expectedPairs);
    try {
      return await use(observer);
    } finally {
      await observer.close();
    }
  }

  /**
   * Runs a case once on each side. Its raw files are kept only if a folder is given. With an improviser the reference goes
   * first, and the candidate gets the case that was written meanwhile.
   */
  observePair(testCase: Case, keepIn?: string, improviser?: Improviser): Promise<ObservedPair> {
    return this.resources.holdForPair(async () => {
      const { runtimes } = this.execution;
      refuseOtherLanguage(testCase, runtimes);
      const saved = runtimes.reference instanceof Baseline ? runtimes.reference.observationOf(testCase) : undefined;
      const folder = keepIn ?? this.resources.newFolder();
      const leases = new Map(this.caches.map((cache) => [cache.side, cache.lease(testCase)]));
      try {
        const agents = await bothAtOnce(async (side) => leases.get(side)?.agent);
        const from = testCase.handover && (await this.cacheOf(testCase.handover.from));
        if (from && !leases.has(from.side)) leases.set(from.side, from.lease(testCase));
        const first = from && (await leases.get(from.side)?.agent);
        const origin = first && { side: from.side, runtime: from.runtime, agent: first };
        const observations = await this.observeAgents(testCase, agents, folder, { saved, origin, improviser });
        return { observations, agentFiles: both((side) => shownPath(agents[side]?.source ?? '(the baseline)')) };
      } finally {
        for (const lease of leases.values()) lease.release();
        if (keepIn === undefined) this.resources.discard(folder);
      }
    });
  }

  /** Makes the case's next run see any edit to its agents, and ask its forwarded services anew. */
  async refresh(testCase: Case): Promise<void> {
    this.recordings.delete(testCase);
    await Promise.all(this.caches.map((cache) => cache.dropOutdated(testCase)));
  }

  /** The files that the case's agents were made from. Absent if one could not be prepared, or has been edited since. */
  async sourceFilesOf(testCase: Case): Promise<string[] | undefined> {
    const leases = this.caches.map((cache) => cache.lease(testCase));
    const agents = await Promise.all(leases.map(({ agent }) => agent)).catch(() => undefined);
    for (const lease of leases) lease.release();
    if (!agents || agents.some((agent) => agent.wasEdited())) return undefined;
    const { reference } = this.execution.runtimes;
    return [
      ...agents.flatMap((agent) => agent.sourceFiles()),
      ...(reference instanceof Baseline ? [reference.fileOf(testCase.id)] : []),
    ];
  }

  /** A scratch folder for an agent that is run only for a while. */
  newFolder(): string {
    return this.resources.newFolder();
  }

  /** Drops such an agent, and its folder. */
  forget(testCase: Case, folder: string): void {
    for (const cache of this.caches) cache.forget(testCase);
    this.resources.discard(folder);
  }

  close(): Promise<void> {
    return this.resources.close();
  }

  private async cacheOf(side: Side): Promise<AgentCache> {
    const running = this.caches.find((each) => each.side === side);
    if (running) return running;
    const { runtime, version } = this.execution.runtimes[side];
    this.revived ??= resolveRuntime(`${runtime}@${version}`, this.execution.notify).then(
      (found) => new AgentCache(side, found, this.resources),
    );
    return this.revived;
  }

  private observeAgents(
    testCase: Case,
    agents: Both<CachedAgent | undefined>,
    folder: string,
    { saved, origin, improviser }: { saved?: Observation; origin?: Performer; improviser?: Improviser },
  ): Promise<Both<Observation>> {
    mkdirSync(folder, { recursive: true });
    const real = realpathSync(folder);
    const sharedReplay = writeReplay(testCase, real);
    writeSurface(testCase, real);

    const observe = async (side: Side, recording?: Promise<ServiceCall[]>): Promise<Observation> => {
      const [agent, cache, sideFolder] = [
        agents[side],
        this.caches.find((each) => each.side === side),
        join(real, side),
      ];
      mkdirSync(sideFolder, { recursive: true });
      if (!agent || !cache) return writeSaved(testCase, saved as Observation, sideFolder);
      const own = side === 'candidate' ? caseForCandidate(improviser?.written ?? testCase) : testCase;
      const replayFile = own === testCase ? sharedReplay : writeReplay(own, sideFolder);
      const run = {
        testCase: own,
        side,
        runtime: cache.runtime,
        agent,
        origin,
        replayFile,
        improviser: side === 'reference' ? improviser : undefined,
        folder: sideFolder,
        recorded: await recording,
      };
      return this.limits[side](observeSide, run, this.execution, this.resources);
    };

    const reference = observe('reference', this.recordings.get(testCase));
    const forwards = Object.values(testCase.services ?? {}).some((service) => 'forward' in service);
    if (forwards && !this.recordings.has(testCase)) {
      const recording = reference.then(
        ({ serviceCalls = [] }) => serviceCalls,
        () => [],
      );
      this.recordings.set(testCase, recording);
    }
    return bothAtOnce(async (side) => {
      if (side === 'reference') return reference;
      if (improviser) await reference;
      return observe(side, this.recordings.get(testCase));
    });
  }
}
