import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Case } from '../../harness/core/case.ts';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';
import { Gateway } from '../../harness/model/gateway.ts';
import { AgentCache } from '../../harness/runner/agent-cache.ts';
import { caseForCandidate } from '../../harness/runner/case-for-candidate.ts';
import type { Execution } from '../../harness/runner/execution.ts';
import { observeSide } from '../../harness/runner/observe-side.ts';
import { writeReplay } from '../../harness/runner/raw-files.ts';
import { SharedResources } from '../../harness/runner/shared-resources.ts';
import { jsRuntime } from '../../harness/runtimes/js/runtime.ts';
import type { Runtime } from '../../harness/runtimes/runtime.ts';
import { PROJECT } from '../measure/adk-js.ts';
import { CaseCache } from '../measure/case-cache.ts';
import type { Take } from './recorder.ts';
import { type Reached, united } from './spans.ts';

export interface CaseCoverage {
  id: string;
  /** What loading the runtime runs. */
  load: Reached;
  run: Reached;
  /** The time that the run took, without the start of a worker. */
  milliseconds: number;
}

// A server that is slow to come to rest is killed, and its counts are lost with it.
const ATTEMPTS = 3;

/** What each case reaches in adk-js. Only the cases that changed since the last time are run. */
export async function coverageOf(cases: Case[], signal: AbortSignal): Promise<CaseCoverage[]> {
  const cache = new CaseCache<CaseCoverage>('coverage', ['scripts/coverage/recorder.ts', 'scripts/coverage/spans.ts']);
  const coverage: CaseCoverage[] = [];
  let collector: Collector | undefined;
  try {
    for (const testCase of cases) {
      let covered = cache.get(testCase);
      if (!covered) {
        collector ??= new Collector(await Gateway.start(), signal);
        const { sourceFiles, ...fresh } = await collector.collect(testCase);
        cache.set(testCase, sourceFiles, fresh);
        covered = fresh;
      }
      coverage.push(covered);
    }
  } finally {
    await collector?.close();
  }
  return coverage;
}

/** Runs cases on adk-js alone. They must come one at a time, since all counts go to one file. */
class Collector {
  private readonly folder = mkdtempSync(join(tmpdir(), 'adk-parity-coverage-'));
  private readonly log = join(this.folder, 'takes.jsonl');
  private readonly execution: Execution;
  private readonly resources: SharedResources;
  private readonly agents: AgentCache;
  private load: Reached = {};
  private latestRun = Promise.resolve(0);

  constructor(gateway: Gateway, signal: AbortSignal) {
    const runtime = this.recordingRuntime();
    this.execution = {
      runtimes: { reference: runtime, candidate: runtime },
      jobs: 1,
      timeoutSeconds: 120,
      cold: false,
      env: {},
      // A fresh process has no recorder.
      notify: (message) => {
        throw new Error(message);
      },
      signal,
    };
    this.resources = new SharedResources(this.execution, gateway, 0);
    this.agents = new AgentCache('candidate', runtime, this.resources);
  }

  collect(testCase: Case): Promise<CaseCoverage & { sourceFiles: string[] }> {
    return this.resources.holdForPair(async () => {
      const lease = this.agents.lease(testCase);
      const [own, agent, folder] = [caseForCandidate(testCase), await lease.agent, join(this.folder, 'run')];
      mkdirSync(folder, { recursive: true });
      const run = { testCase: own, runtime: this.agents.runtime, agent, folder, replayFile: writeReplay(own, folder) };
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        writeFileSync(this.log, '');
        await observeSide({ ...run, side: 'candidate' }, this.execution, this.resources);
        this.execution.signal.throwIfAborted();
        const milliseconds = await this.latestRun;
        // A kill may have cut the last line short.
        const lines = readFileSync(this.log, 'utf8').split('\n').slice(0, -1);
        const takes = lines.map((line): Take => JSON.parse(line));
        this.load = takes.find(({ during }) => during === 'load')?.reached ?? this.load;
        const runs = takes.filter(({ during }) => during === 'run').map(({ reached }) => reached);
        if (runs.length === 0) continue;
        lease.release();
        rmSync(folder, { recursive: true });
        return { id: testCase.id, load: this.load, run: united(runs), milliseconds, sourceFiles: agent.sourceFiles() };
      }
      throw new Error(`${testCase.id}: in ${ATTEMPTS} attempts its worker was killed before it gave its counts.`);
    });
  }

  async close(): Promise<void> {
    await this.resources.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private recordingRuntime(): Runtime {
    const recorder = pathToFileURL(join(PACKAGE_ROOT, 'dist', 'coverage-recorder.js'));
    recorder.searchParams.set('log', this.log);
    const runtime = jsRuntime(PROJECT, ['--import', recorder.href]);
    return {
      ...runtime,
      // What the harness calls to read an agent's outline is no part of a case.
      probeFor: () => undefined,
      workers: (context) => {
        const pool = runtime.workers(context);
        return {
          close: () => pool.close(),
          launch: async (call) => {
            const cli = await pool.launch(call);
            const start = Date.now();
            this.latestRun = cli.exited.then(() => Date.now() - start);
            return cli;
          },
        };
      },
    };
  }
}
