import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { stringifyJson } from '../core/json-text.ts';
import type { Observation } from '../core/observation.ts';
import type { Channel } from '../model/channel.ts';

export const OBSERVATION_FILE = 'observation.json';

/** Returns the file's path. */
export function writeReplay({ state, queries }: Case, pairFolder: string): string {
  const file = join(pairFolder, 'replay.json');
  writeFileSync(file, stringifyJson({ state, queries }, 2));
  return file;
}

/** What a replay file cannot say about a case, kept so that `import` can turn the run back into one. */
export function writeSurface({ via, streaming, metadata, peer, mcp, env }: Case, pairFolder: string): void {
  const fields = {
    via: via === 'run' ? undefined : via,
    streaming: streaming || undefined,
    metadata,
    peer,
    mcp,
    env: env.length > 0 ? env : undefined,
  };
  if (Object.values(fields).some(Boolean)) writeFileSync(join(pairFolder, 'surface.json'), stringifyJson(fields, 2));
}

export function writeObservation(observation: Observation, sideFolder: string): void {
  writeFileSync(join(sideFolder, OBSERVATION_FILE), stringifyJson(observation));
}

export function writeRequests({ peer }: Case, { modelCalls, peerCalls }: Channel, sideFolder: string): void {
  writeFileSync(join(sideFolder, 'model-requests.json'), stringifyJson(modelCalls, 2));
  if (peer) writeFileSync(join(sideFolder, 'peer-requests.json'), stringifyJson(peerCalls, 2));
}
