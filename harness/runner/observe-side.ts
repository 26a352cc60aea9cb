import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { Names } from '../core/names.ts';
import type { Observation, ServiceCall } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import type { Side } from '../core/sides.ts';
import { scriptedModel } from '../model/script.ts';
import { Services } from '../model/services/services.ts';
import { hermeticEnvironment } from '../runtimes/environment.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { DRIVERS } from '../surfaces/index.ts';
import { readOutline } from '../surfaces/outline.ts';
import type { RunContext } from '../surfaces/surface.ts';
import { replyAdapterFor } from './adapt-replies.ts';
import type { CachedAgent } from './agent-cache.ts';
import type { Execution } from './execution.ts';
import { providePeers } from './peers.ts';
import { writeObservation, writeRequests } from './raw-files.ts';
import type { SharedResources } from './shared-resources.ts';
import { metFileServiceLimit, readStoredArtifacts } from './stored-artifacts.ts';
import { variablesOf } from './variables.ts';

export interface SideRun {
  testCase: Case;
  side: Side;
  runtime: Runtime;
  agent: CachedAgent;
  replayFile: string;
  /** What the forwarded services answered. Without it, this run asks them. */
  recorded?: ServiceCall[];
  /** Receives the side's raw files. */
  folder: string;
}

/** Runs a case once on one side, in a home folder and on a channel of its own. */
export async function observeSide(
  run: SideRun,
  execution: Execution,
  resources: SharedResources,
): Promise<Observation> {
  const { storesArtifacts } = run.runtime;
  const observation = await observeOnce(run, execution, resources, storesArtifacts);
  // The choice of that service is the harness's, so what it refuses must not pass for a difference.
  return storesArtifacts && metFileServiceLimit(observation)
    ? observeOnce({ ...run, recorded: run.recorded ?? observation.serviceCalls }, execution, resources, false)
    : observation;
}

async function observeOnce(
  { testCase, side, runtime, agent, replayFile, recorded, folder }: SideRun,
  { env: sharedVariables, live, timeoutSeconds, signal }: Execution,
  resources: SharedResources,
  readsArtifacts: boolean,
): Promise<Observation> {
  signal.throwIfAborted();

  const passed = variablesOf(testCase, sharedVariables);
  mkdirSync(folder, { recursive: true });
  const home = resources.newFolder();
  const cwd = join(home, 'work');
  mkdirSync(cwd);
  const artifactFolder = readsArtifacts ? join(home, 'artifacts') : undefined;
  for (const log of ['stdout.log', 'stderr.log']) rmSync(join(folder, log), { force: true });
  const names = side === 'candidate' && testCase.rename ? Names.toCandidate(testCase.rename) : undefined;
  const channel = resources.gateway.open(
    live?.model ?? scriptedModel(testCase.model, replyAdapterFor(testCase.model, names)),
  );
  const services = await Services.start(testCase.services ?? {}, channel, recorded);
  try {
    const env = {
      ...hermeticEnvironment(home, channel.url),
      ...runtime.env,
      ...agent.env,
      ...passed,
      ...services.addresses,
      ...(await providePeers(testCase, channel, home)),
    };
    const context: RunContext = {
      testCase,
      runtime,
      launcher: resources.launcherOf(side, runtime),
      agent,
      channel,
      agUiAdapter: resources.agUiAdapter,
      call: { agent: agent.path, cwd, env, stdout: join(folder, 'stdout.log'), stderr: join(folder, 'stderr.log') },
      replayFile,
      storage: { artifactFolder },
      folder,
      timeoutSeconds,
      signal,
    };
    const start = Date.now();
    const conversation = await DRIVERS[testCase.via](context);
    const observation: Observation = services.withoutAddresses({
      runtime: runtime.runtime,
      version: runtime.version,
      ...conversation,
      via: testCase.via,
      initialState: testCase.state,
      metadata: testCase.metadata,
      modelCalls: [...channel.modelCalls],
      peerCalls: [...channel.peerCalls],
      artifacts: artifactFolder === undefined ? undefined : readStoredArtifacts(artifactFolder),
      ...(channel.troubles.length > 0 && { troubles: [...channel.troubles] }),
      ...(testCase.services && { serviceCalls: services.finish() }),
      span: [start, Date.now()],
    });
    if (conversation.loadError === undefined) observation.outline = await outlineOf(agent, passed, context);
    writeObservation(observation, folder);
    return observation;
  } finally {
    channel.close();
    services.close();
    resources.discard(home);
    writeRequests(testCase, channel, folder);
  }
}

function outlineOf({ outlines }: CachedAgent, variables: object, context: RunContext): Promise<Outline | undefined> {
  const key = JSON.stringify(variables);
  const outline = outlines.get(key) ?? readOutline(context);
  outlines.set(key, outline);
  return outline;
}
