import { setMaxListeners } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Case } from '../core/case.ts';
import { stringifyJson } from '../core/json-text.ts';
import type { Observation } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import { type Both, both, bothAtOnce, type Side } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { Gateway } from '../model/gateway.ts';
import type { LiveProxy } from '../model/live/proxy.ts';
import { scriptedModel } from '../model/script.ts';
import { coldLauncher } from '../runtimes/cold.ts';
import { hermeticEnvironment } from '../runtimes/environment.ts';
import { AgUiAdapter } from '../runtimes/py/ag-ui-adapter.ts';
import { Reaper } from '../runtimes/reaper.ts';
import type { Launcher, PreparedAgent, Runtime } from '../runtimes/runtime.ts';
import { warmLauncher } from '../runtimes/warm.ts';
import { DRIVERS } from '../surfaces/index.ts';
import { readOutline } from '../surfaces/outline.ts';
import type { RunContext } from '../surfaces/surface.ts';
import { providePeers } from './peers.ts';
import { passedVariables } from './variables.ts';

export interface LaboratoryOptions {
  runtimes: Both<Runtime>;
  jobs: number;
  timeoutSeconds: number;
  /** Start a fresh CLI process for each run, instead of using warm workers. */
  cold: boolean;
  /** About how many pairs will be observed, which decides how many workers pay off. */
  runs: number;
  /** Variables for every agent. */
  env?: Record<string, string>;
  live?: LiveProxy;
  notify(message: string): void;
  signal: AbortSignal;
}

/** Owns what runs need (the gateway, a scratch folder, the launchers) and turns a case into a pair of observations. */
export class Laboratory {
  private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adk-parity-')));
  private readonly agents = new Map<string, Promise<PreparedAgent>>();
  private readonly outlines = new Map<string, Promise<Outline | undefined>>();
  private readonly launchers: Both<Launcher>;
  private readonly reaper = new Reaper(this.scratch);
  private readonly agUiAdapter: AgUiAdapter;
  private readonly limits: Both<LimitFunction>;

  private constructor(
    private readonly options: LaboratoryOptions,
    private readonly gateway: Gateway,
  ) {
    const { runtimes, jobs, runs, cold, signal, notify } = options;
    const workplace = { scratch: this.scratch, reaper: this.reaper, jobs, runs, signal };
    this.agUiAdapter = new AgUiAdapter(workplace, notify);
    // Each side has its own limit, so that the quicker one never holds a place that the slower one could use.
    this.limits = both(() => pLimit(jobs));
    this.launchers = both((side) => {
      const onFallback = (cause: string) =>
        notify(`The ${side} runs cold, with a fresh process for each run, because no warm worker starts: ${cause}`);
      return cold ? coldLauncher(runtimes[side], workplace) : warmLauncher(runtimes[side], workplace, onFallback);
    });
    setMaxListeners(0, options.signal);
  }

  static async with<Result>(
    options: LaboratoryOptions,
    use: (laboratory: Laboratory) => Promise<Result>,
  ): Promise<Result> {
    const laboratory = new Laboratory(options, await Gateway.start());
    try {
      return await use(laboratory);
    } finally {
      await laboratory.close();
    }
  }

  /** Runs a case once on each side, and keeps the raw files in `folder`. */
  async observePair(testCase: Case, folder: string): Promise<Both<Observation>> {
    const agents = await bothAtOnce((side) => this.prepare(testCase, side));
    mkdirSync(folder, { recursive: true });
    const real = realpathSync(folder);
    writeFileSync(join(real, 'replay.json'), stringifyJson({ state: testCase.state, queries: testCase.queries }, 2));
    writeSurface(testCase, real);
    return bothAtOnce((side) => this.limits[side](() => this.observe(testCase, side, agents[side], real)));
  }

  /** A new folder that is removed when the laboratory closes. */
  scratchFolder(): string {
    return mkdtempSync(join(this.scratch, 'run-'));
  }

  prepare(testCase: Case, side: Side): Promise<PreparedAgent> {
    const runtime = this.options.runtimes[side];
    const path = testCase.agent.paths[runtime.runtime];
    const agent = this.agents.get(`${side} ${path}`) ?? runtime.prepare(path, this.scratch);
    this.agents.set(`${side} ${path}`, agent);
    return agent;
  }

  private async observe(testCase: Case, side: Side, agent: PreparedAgent, pairFolder: string): Promise<Observation> {
    const { runtimes, timeoutSeconds, signal } = this.options;
    signal.throwIfAborted();
    const runtime = runtimes[side];
    const passed = { ...this.options.env, ...passedVariables(testCase.env, shownPath(testCase.file)) };
    const folder = join(pairFolder, side);
    mkdirSync(folder, { recursive: true });
    const home = this.scratchFolder();
    const cwd = join(home, 'work');
    mkdirSync(cwd);
    const channel = this.gateway.open(this.options.live?.model ?? scriptedModel(testCase.model));
    try {
      const env = {
        ...hermeticEnvironment(home, channel.url),
        ...runtime.env,
        ...agent.env,
        ...passed,
        ...(await providePeers(testCase, channel, home)),
      };
      const call = {
        agent: agent.path,
        cwd,
        env,
        stdout: join(folder, 'stdout.log'),
        stderr: join(folder, 'stderr.log'),
      };
      const replayFile = join(pairFolder, 'replay.json');
      const launcher = this.launchers[side];
      const context = {
        testCase,
        runtime,
        launcher,
        agent,
        channel,
        agUiAdapter: this.agUiAdapter,
        call,
        replayFile,
        folder,
        timeoutSeconds,
        signal,
      };
      const conversation = await DRIVERS[testCase.via](context);
      const observation: Observation = {
        ...conversation,
        via: testCase.via,
        initialState: testCase.state,
        metadata: testCase.metadata,
        modelCalls: [...channel.modelCalls],
        peerCalls: [...channel.peerCalls],
      };
      if (conversation.loadError === undefined) observation.outline = await this.outline(side, context, passed);
      writeFileSync(join(folder, 'observation.json'), stringifyJson(observation));
      return observation;
    } finally {
      channel.close();
      writeFileSync(join(folder, 'model-requests.json'), stringifyJson(channel.modelCalls, 2));
      if (testCase.peer) writeFileSync(join(folder, 'peer-requests.json'), stringifyJson(channel.peerCalls, 2));
      this.reaper.discard(home);
    }
  }

  /** Read once for each agent and set of variables, since an agent may be built from them. */
  private outline(side: Side, context: RunContext, variables: object): Promise<Outline | undefined> {
    const key = JSON.stringify([side, context.agent.path, variables]);
    const outline = this.outlines.get(key) ?? readOutline(context);
    this.outlines.set(key, outline);
    return outline;
  }

  private async close(): Promise<void> {
    await bothAtOnce((side) => this.launchers[side].close());
    await this.agUiAdapter.close();
    this.gateway.close();
    await this.reaper.close();
  }
}

/** What a replay file cannot say about a case, kept so that `import` can turn the run back into one. */
function writeSurface({ via, streaming, metadata, peer, mcp, env }: Case, folder: string): void {
  const fields = {
    via: via === 'run' ? undefined : via,
    streaming: streaming || undefined,
    metadata,
    peer,
    mcp,
    env: env.length > 0 ? env : undefined,
  };
  if (Object.values(fields).some(Boolean)) writeFileSync(join(folder, 'surface.json'), stringifyJson(fields, 2));
}
