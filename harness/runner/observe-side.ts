import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import type { Side } from '../core/sides.ts';
import { scriptedModel } from '../model/script.ts';
import { hermeticEnvironment } from '../runtimes/environment.ts';
import { DRIVERS } from '../surfaces/index.ts';
import { readOutline } from '../surfaces/outline.ts';
import type { RunContext } from '../surfaces/surface.ts';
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
  agent: CachedAgent;
  replayFile: string;
  /** Receives the side's raw files. */
  folder: string;
}

/** Runs a case once on one side, in a home folder and on a channel of its own. */
export async function observeSide(
  run: SideRun,
  execution: Execution,
  resources: SharedResources,
): Promise<Observation> {
  const { storesArtifacts } = execution.runtimes[run.side];
  const observation = await observeOnce(run, execution, resources, storesArtifacts);
  // The choice of that service is the harness's, so what it refuses must not pass for a difference.
  return storesArtifacts && metFileServiceLimit(observation)
    ? observeOnce(run, execution, resources, false)
    : observation;
}

async function observeOnce(
  { testCase, side, agent, replayFile, folder }: SideRun,
  { runtimes, env: sharedVariables, live, timeoutSeconds, signal }: Execution,
  resources: SharedResources,
  readsArtifacts: boolean,
): Promise<Observation> {
  signal.throwIfAborted();
  const runtime = runtimes[side];
  const passed = variablesOf(testCase, sharedVariables);
  mkdirSync(folder, { recursive: true });
  const home = resources.newFolder();
  const cwd = join(home, 'work');
  mkdirSync(cwd);
  const artifactFolder = readsArtifacts ? join(home, 'artifacts') : undefined;
  for (const log of ['stdout.log', 'stderr.log']) rmSync(join(folder, log), { force: true });
  const channel = resources.gateway.open(live?.model ?? scriptedModel(testCase.model));
  try {
    const env = {
      ...hermeticEnvironment(home, channel.url),
      ...runtime.env,
      ...agent.env,
      ...passed,
      ...(await providePeers(testCase, channel, home)),
    };
    const context: RunContext = {
      testCase,
      runtime,
      launcher: resources.launchers[side],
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
    const conversation = await DRIVERS[testCase.via](context);
    const observation: Observation = {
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
    };
    if (conversation.loadError === undefined) observation.outline = await outlineOf(agent, passed, context);
    writeObservation(observation, folder);
    return observation;
  } finally {
    channel.close();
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
