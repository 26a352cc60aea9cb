import { dirname, join, relative, resolve } from 'node:path';
import type { Case } from '../core/case.ts';
import { digestOf } from '../core/digest.ts';
import { canonical } from '../core/json.ts';
import type { AgentPair } from '../verdict/unreached/parts.ts';

/** The id is made from paths that start at `cases/`, so that earlier results still fit after a suite has moved. */
export function agentPairOf({ id, file, agent }: Case): AgentPair {
  const portable = (path: string) => (file ? join(dirname(id), relative(dirname(resolve(file)), path)) : path);
  const paths = Object.entries(agent.paths).map(([key, path]) => [key, path && portable(path)]);
  return { id: digestOf(canonical(Object.fromEntries(paths)), 12), name: agent.name };
}
