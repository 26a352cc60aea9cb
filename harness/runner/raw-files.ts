import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { stringifyJson } from '../core/json-text.ts';
import type { Observation } from '../core/observation.ts';

export const OBSERVATION_FILE = 'observation.json';

/** Returns the file's path. */
export function writeReplay({ state, queries }: Case, folder: string): string {
  const file = join(folder, 'replay.json');
  writeFileSync(file, stringifyJson({ state, queries }, 2));
  return file;
}

/** What a replay file cannot say about a case, kept so that `import` can turn the run back into one. */
export function writeSurface(
  { via, streaming, metadata, a2aExecutor, store, peer, mcp, env }: Case,
  pairFolder: string,
): void {
  const fields = {
    via: via === 'run' ? undefined : via,
    streaming: streaming || undefined,
    metadata,
    a2aExecutor,
    store,
    peer,
    mcp,
    env: env.length > 0 ? env : undefined,
  };
  if (Object.values(fields).some(Boolean)) writeFileSync(join(pairFolder, 'surface.json'), stringifyJson(fields, 2));
}

export function writeObservation(observation: Observation, sideFolder: string): void {
  writeFileSync(join(sideFolder, OBSERVATION_FILE), stringifyJson(observation));
}

export function writeRequests(
  { peer }: Case,
  { modelCalls, peerCalls }: Pick<Observation, 'modelCalls' | 'peerCalls'>,
  sideFolder: string,
): void {
  writeFileSync(join(sideFolder, 'model-requests.json'), stringifyJson(modelCalls, 2));
  if (peer) writeFileSync(join(sideFolder, 'peer-requests.json'), stringifyJson(peerCalls, 2));
}

/** A baseline's observation gets the same raw files as a run's. */
export function writeSaved(testCase: Case, observation: Observation, sideFolder: string): Observation {
  writeObservation(observation, sideFolder);
  writeRequests(testCase, observation, sideFolder);
  return observation;
}
