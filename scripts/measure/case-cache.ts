import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../../harness/core/case.ts';
import { digestOf } from '../../harness/core/digest.ts';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';
import { filesBelow } from '../../harness/files/walk.ts';
import { writeAtomically } from '../../harness/files/write-atomically.ts';
import { stampOf, stillHolds } from '../../harness/runner/fingerprint.ts';

export const MEASURE_FOLDER = join(PACKAGE_ROOT, '.measure');

/** A digest of the package's files and folders at these paths. */
export function digestOfFiles(paths: string[]): string {
  const files = paths
    .map((path) => join(PACKAGE_ROOT, path))
    .flatMap((path) => (path.endsWith('/') ? filesBelow(path) : path))
    .filter((file) => !file.includes('__pycache__'));
  const contents = files.sort().map((file) => readFileSync(file, 'utf8'));
  return digestOf(contents.join('\0'), 16);
}

/** Besides a case and its agents, these decide what a run does. */
const HOW_CASES_RUN = [
  'agents/ts/package-lock.json',
  'agents/py/requirements.lock',
  'harness/model/',
  'harness/runtimes/',
  'harness/surfaces/',
];

interface Entry<Value> extends ReturnType<typeof stampOf> {
  setting: string;
  value: Value;
}

/** A value for each case, which lasts until the case, its agents, the runtimes or the way to run them change. */
export class CaseCache<Value> {
  private readonly setting: string;

  constructor(
    private readonly name: string,
    alsoDependsOn: string[] = [],
  ) {
    this.setting = digestOfFiles([...HOW_CASES_RUN, ...alsoDependsOn]);
  }

  get(testCase: Case): Value | undefined {
    if (!existsSync(this.fileOf(testCase))) return undefined;
    const entry: Entry<Value> = JSON.parse(readFileSync(this.fileOf(testCase), 'utf8'));
    return entry.setting === this.setting && stillHolds(entry, testCase) ? entry.value : undefined;
  }

  set(testCase: Case, sourceFiles: string[] | undefined, value: Value): void {
    const entry: Entry<Value> = { ...stampOf(testCase, sourceFiles), setting: this.setting, value };
    writeAtomically(this.fileOf(testCase), JSON.stringify(entry));
  }

  private fileOf({ id }: Case): string {
    return join(MEASURE_FOLDER, this.name, `${id}.json`);
  }
}
