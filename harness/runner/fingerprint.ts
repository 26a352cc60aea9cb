import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Case } from '../core/case.ts';
import { codeOf } from '../core/errors.ts';
import { canonical } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import { dataFilesOf } from '../files/data-files.ts';
import type { VotedCase } from '../verdict/results.ts';

type Stamp = Pick<VotedCase, 'fingerprint' | 'sources'>;

const LARGE_FILE_BYTES = 1024 * 1024;
const NEVER_HOLDS: Stamp = { fingerprint: '' };

/** A digest of what the case says, without its agents' files. */
export function fingerprintOf(testCase: Case): string {
  const { file: _, agent, envFile, ...fields } = testCase;
  const paths = Object.values(agent.paths).map((path) => path && relative(folderOf(testCase), path));
  return createHash('sha256')
    .update(canonical([fields, paths, envFile?.variables]))
    .digest('hex')
    .slice(0, 16);
}

/**
 * What a later run needs to tell whether a result still holds. A file that changed after `since` may have been read
 * before or after that, so then the result never does.
 */
export function stampOf(testCase: Case, sourceFiles: string[] | undefined, since = Number.POSITIVE_INFINITY): Stamp {
  if (!sourceFiles) return NEVER_HOLDS;
  const portable = (file: string) => relative(folderOf(testCase), file);
  const hash = createHash('sha256').update(fingerprintOf(testCase));
  try {
    for (const file of unique([...sourceFiles, ...dataFilesOf(sourceFiles)]).sort()) {
      const { size, mtimeMs, ctimeMs } = statSync(file);
      if (ctimeMs > since) return NEVER_HOLDS;
      hash.update(`\0${portable(file)}\0`).update(size > LARGE_FILE_BYTES ? `${size} ${mtimeMs}` : readFileSync(file));
    }
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return NEVER_HOLDS;
  }
  return { fingerprint: hash.digest('hex').slice(0, 16), sources: unique(sourceFiles).map(portable) };
}

/** The stored list of sources is enough, since an agent gains one only by a change in or beside the others. */
export function stillHolds({ fingerprint, sources }: Stamp, testCase: Case): boolean {
  const files = sources?.map((file) => resolve(folderOf(testCase), file));
  return fingerprint !== '' && fingerprint === stampOf(testCase, files).fingerprint;
}

const folderOf = ({ file }: Case): string => dirname(resolve(file ?? '.'));
