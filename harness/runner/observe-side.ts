import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Case, Handover } from '../core/case.ts';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { Names } from '../core/names.ts';
import type { Observation, ObservedTurn, ServiceCall } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import type { RuntimeVersion, Side } from '../core/sides.ts';
import { scriptedModel } from '../model/script.ts';
import { Services } from '../model/services/services.ts';
import { hermeticEnvironment } from '../runtimes/environment.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { DRIVERS } from '../surfaces/index.ts';
import { readOutline } from '../surfaces/outline.ts';
import type { RunContext } from '../surfaces/surface.ts';
import { replyAdapterFor } from './adapt-replies.ts';
import type { CachedAgent } from './agent-cache.ts';
import { caseLabel } from './case-label.ts';
import type { Database } from './database/database.ts';
import { inStoredOrder } from './database/stored-order.ts';
import { readTables } from './database/tables.ts';
import type { Execution } from './execution.ts';
import type { Improviser } from './improviser.ts';
import { providePeers } from './peers.ts';
import { writeObservation, writeRequests } from './raw-files.ts';
import type { SharedResources } from './shared-resources.ts';
import { metFileServiceLimit, readStoredArtifacts } from './stored-artifacts.ts';
import { variablesOf } from './variables.ts';

/** An agent on the runtime of one side. */
export interface Performer {
  side: Side;
  runtime: Runtime;
  agent: CachedAgent;
}

export interface SideRun extends Performer {
  testCase: Case;
  /** In a hand-over, who runs the first turns. */
  origin?: Performer;
  replayFile: string;
  /** Stands in for the case's script and answers. */
  improviser?: Improviser;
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
  const storesArtifacts = run.runtime.storesArtifacts && run.origin?.runtime.storesArtifacts !== false;
  const once = (each: SideRun, readsArtifacts: boolean) =>
    withDatabase(each, resources, (database) =>
      observeOnce({ ...each, database }, execution, resources, readsArtifacts),
    );
  const observation = await once(run, storesArtifacts);
  // The choice of that service is the harness's, so what it refuses must not pass for a difference.
  return storesArtifacts && metFileServiceLimit(observation)
    ? once({ ...run, recorded: run.recorded ?? observation.serviceCalls }, false)
    : observation;
}

async function withDatabase(
  { testCase }: SideRun,
  { databases }: SharedResources,
  observe: (database?: Database) => Promise<Observation>,
): Promise<Observation> {
  if (!testCase.store) return observe();
  const database = await databases.lease();
  const forgetConnections = () => database.forgetConnections().catch(refuseLost(testCase));
  return observe({ ...database, forgetConnections }).finally(database.release);
}

/** What a runtime does while its database is gone says nothing about it. */
const refuseLost =
  (testCase: Case) =>
  (error: unknown): never => {
    throw new InputError(
      `${caseLabel(testCase)}: the database was lost during the run: ${messageOf(error) || codeOf(error)}\nRun it again. If the machine is short of memory, lower --jobs.`,
    );
  };

async function observeOnce(
  {
    testCase,
    side,
    runtime,
    agent,
    origin,
    database,
    replayFile,
    improviser,
    recorded,
    folder,
  }: SideRun & { database?: Database },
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
  for (const log of ['', ORIGIN_LOGS].flatMap((prefix) => Object.values(logsIn(folder, prefix))))
    rmSync(log, { force: true });
  const names = side === 'candidate' && testCase.rename ? Names.toCandidate(testCase.rename) : undefined;
  const channel = resources.gateway.open(
    live?.model ?? improviser?.begin() ?? scriptedModel(testCase.model, replyAdapterFor(testCase.model, names)),
  );
  const services = await Services.start(testCase.services ?? {}, channel, recorded);
  try {
    const variables = { ...passed, ...services.addresses, ...(await providePeers(testCase, channel, home)) };
    const contextOf = (performer: Performer): RunContext => ({
      testCase,
      runtime: performer.runtime,
      launcher: resources.launcherOf(performer.runtime),
      agent: performer.agent,
      channel,
      agUiAdapter: resources.agUiAdapter,
      call: {
        agent: performer.agent.path,
        cwd,
        env: {
          ...hermeticEnvironment(home, channel.url),
          ...performer.runtime.env,
          ...performer.agent.env,
          ...variables,
        },
        ...logsIn(folder, performer === origin ? ORIGIN_LOGS : ''),
      },
      replayFile,
      improvise: improviser?.query,
      storage: { artifactFolder, databaseUrl: database?.url },
      database,
      folder,
      timeoutSeconds,
      signal,
    });
    const context = { ...contextOf({ side, runtime, agent }), origin: origin && contextOf(origin) };
    const start = Date.now();
    const driven = await DRIVERS[testCase.via](context);
    const conversation = database ? await inStoredOrder(driven, database.url).catch(refuseLost(testCase)) : driven;
    const observation: Observation = services.withoutAddresses({
      runtime: runtime.runtime,
      version: runtime.version,
      ...conversation,
      ...(origin &&
        testCase.handover && {
          handover: testCase.handover,
          turns: withRuntimes(conversation.turns, testCase.handover, origin.runtime, runtime),
        }),
      tables: database && (await readTables(database.url).catch(refuseLost(testCase))),
      via: testCase.via,
      initialState: testCase.state,
      metadata: testCase.metadata,
      a2aExecutor: testCase.a2aExecutor,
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

const ORIGIN_LOGS = 'before-handover.';

const logsIn = (folder: string, prefix: string) => ({
  stdout: join(folder, `${prefix}stdout.log`),
  stderr: join(folder, `${prefix}stderr.log`),
});

const withRuntimes = (
  turns: ObservedTurn[],
  { after }: Handover,
  origin: RuntimeVersion,
  own: RuntimeVersion,
): ObservedTurn[] =>
  turns.map((turn, index) => {
    const { runtime, version } = index < after ? origin : own;
    return { ...turn, runtime: `${runtime}@${version}` };
  });
