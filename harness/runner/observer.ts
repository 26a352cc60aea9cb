import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, both, bothAtOnce, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { Gateway } from '../model/gateway.ts';
import { AgentCache, type CachedAgent } from './agent-cache.ts';
import type { Execution } from './execution.ts';
import { observeSide } from './observe-side.ts';
import { writeReplay, writeSurface } from './raw-files.ts';
import { SharedResources } from './shared-resources.ts';

export interface ObservedPair {
  observations: Both<Observation>;
  /** The agents' source files, as the user would type them. */
  agentFiles: Both<string>;
}

/** Turns a case into a pair of observations. */
export class Observer {
  private readonly agents: Both<AgentCache>;
  private readonly limits: Both<LimitFunction>;

  private constructor(
    readonly execution: Execution,
    private readonly resources: SharedResources,
  ) {
    this.agents = both((side) => new AgentCache(side, execution.runtimes[side], resources));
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

  /** Runs a case once on each side. Its raw files are kept only if a folder is given. */
  observePair(testCase: Case, keepIn?: string): Promise<ObservedPair> {
    return this.resources.holdForPair(async () => {
      const folder = keepIn ?? this.resources.newFolder();
      const leases = both((side) => this.agents[side].lease(testCase));
      try {
        return await this.observeAgents(testCase, await bothAtOnce((side) => leases[side].agent), folder);
      } finally {
        for (const side of SIDES) leases[side].release();
        if (keepIn === undefined) this.resources.discard(folder);
      }
    });
  }

  /** Makes the case's next run see any edit to its agents. Otherwise an agent is prepared only once. */
  async refreshAgents(testCase: Case): Promise<void> {
    await bothAtOnce((side) => this.agents[side].dropOutdated(testCase));
  }

  /** The files that the case's agents were made from. Absent if one could not be prepared, or has been edited since. */
  async sourceFilesOf(testCase: Case): Promise<string[] | undefined> {
    const leases = SIDES.map((side) => this.agents[side].lease(testCase));
    const agents = await Promise.all(leases.map(({ agent }) => agent)).catch(() => undefined);
    for (const lease of leases) lease.release();
    return agents?.some((agent) => agent.wasEdited()) ? undefined : agents?.flatMap((agent) => agent.sourceFiles());
  }

  close(): Promise<void> {
    return this.resources.close();
  }

  private async observeAgents(testCase: Case, agents: Both<CachedAgent>, folder: string): Promise<ObservedPair> {
    mkdirSync(folder, { recursive: true });
    const real = realpathSync(folder);
    const replayFile = writeReplay(testCase, real);
    writeSurface(testCase, real);
    const observations = await bothAtOnce((side) => {
      const run = { testCase, side, agent: agents[side], replayFile, folder: join(real, side) };
      return this.limits[side](observeSide, run, this.execution, this.resources);
    });
    return { observations, agentFiles: both((side) => shownPath(agents[side].source)) };
  }
}
