import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Case } from '../core/case.ts';
import { canonical } from '../core/json.ts';
import { isFolder } from '../files/paths.ts';
import { filesBelow } from '../files/walk.ts';

const SOURCE = /\.(py|[cm]?[jt]s|ya?ml)$/;

/** A digest of a case and its agents' own source files. */
export function fingerprintOf({ file, agent, ...fields }: Case): string {
  const paths = Object.values(agent.paths).filter((path) => path !== undefined);
  const sources = paths.flatMap((path) =>
    isFolder(path) ? filesBelow(path).filter((each) => SOURCE.test(each)) : [path],
  );
  const hash = createHash('sha256');
  if (file === undefined) hash.update(canonical(fields));
  for (const source of [file ?? [], sources].flat())
    if (existsSync(source)) hash.update(readFileSync(source)).update('\0');
  return hash.digest('hex').slice(0, 16);
}
