import type { Case } from '../core/case.ts';
import { agentPathOf } from '../core/case.ts';
import type { Outline } from '../core/outline.ts';
import type { Side } from '../core/sides.ts';
import { changeCheck } from '../files/change-check.ts';
import type { PreparedAgent, Runtime } from '../runtimes/runtime.ts';
import type { SharedResources } from './shared-resources.ts';

const MAX_AGENTS = 256;

export interface CachedAgent extends PreparedAgent {
  /** By the variables that it was loaded with, since an agent may be built from them. */
  outlines: Map<string, Promise<Outline | undefined>>;
  wasEdited(): boolean;
}

export interface AgentLease {
  agent: Promise<CachedAgent>;
  release(): void;
}

interface Entry {
  agent: Promise<CachedAgent>;
  folder: string;
  /** The runs that use it, and the cache itself. */
  holders: number;
}

/** One side's agents, each prepared once. */
export class AgentCache {
  /** The one that was used last comes last. */
  private readonly entries = new Map<string | undefined, Entry>();

  constructor(
    readonly side: Side,
    readonly runtime: Runtime,
    private readonly resources: SharedResources,
  ) {}

  /** The agent's files stay until the lease is released, even if it is dropped from the cache meanwhile. */
  lease(testCase: Case): AgentLease {
    const path = agentPathOf(testCase, this.side, this.runtime.runtime);
    const entry = this.entries.get(path) ?? this.prepare(path);
    this.entries.delete(path);
    this.entries.set(path, entry);
    entry.holders++;
    return { agent: entry.agent, release: () => this.release(entry) };
  }

  /** Drops the case's agent if it was edited or could not be prepared, and any that have long been unused. */
  async dropOutdated(testCase: Case): Promise<void> {
    const path = agentPathOf(testCase, this.side, this.runtime.runtime);
    const entry = this.entries.get(path);
    const outdated = await entry?.agent.then(
      (agent) => agent.wasEdited(),
      () => true,
    );
    if (outdated && this.entries.get(path) === entry) this.drop(path);
    for (const unused of [...this.entries.keys()].slice(0, -MAX_AGENTS)) this.drop(unused);
  }

  forget(testCase: Case): void {
    this.drop(agentPathOf(testCase, this.side, this.runtime.runtime));
  }

  private prepare(path: string | undefined): Entry {
    const [folder, since] = [this.resources.newFolder(), Date.now()];
    const agent = this.runtime
      .prepare(path, folder)
      .then((prepared) => ({ ...prepared, outlines: new Map(), wasEdited: changeCheck(prepared.sourceFiles, since) }));
    return { agent, folder, holders: 1 };
  }

  private drop(path: string | undefined): void {
    const entry = this.entries.get(path);
    this.entries.delete(path);
    if (entry) this.release(entry);
  }

  private release(entry: Entry): void {
    if (--entry.holders === 0) this.resources.discard(entry.folder);
  }
}
