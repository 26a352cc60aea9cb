import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { asObject } from '../core/json.ts';
import { parseJson, stringifyJson } from '../core/json-text.ts';
import { LIMITS } from '../core/limits.ts';
import { SIDES } from '../core/sides.ts';
import { type LockAttempt, tryLock } from '../files/lock.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { readText } from '../files/read-text.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import type { Results } from '../verdict/results.ts';
import { damagedKeyIn } from '../verdict/results-schema.ts';
import { withLaterFields } from '../verdict/stored-results.ts';

const SIDE_FILES = [
  'observation.json',
  'replay.json',
  'session.json',
  'saved.session.json',
  'handed-over.json',
  'model-requests.json',
  'peer-requests.json',
  'streams.json',
  'stdout.log',
  'stderr.log',
  'before-handover.stdout.log',
  'before-handover.stderr.log',
];

/** The `runs/` folder: results.json, and the raw files of every repeat. */
export class Store {
  readonly folder: string;
  readonly resultsFile: string;

  constructor(readonly out: string) {
    this.folder = join(out, 'runs');
    this.resultsFile = join(this.folder, 'results.json');
  }

  /** Keeps other runs out of the folder while `work` writes to it. */
  async whileClaimed<Result>(work: () => Promise<Result>): Promise<Result> {
    const release = this.claim();
    try {
      return await work();
    } catch (error) {
      if (codeOf(error) !== 'ENOSPC') throw error;
      throw new InputError(
        `${shownPath(this.folder)}: the disk is full, here or in ${tmpdir()}.\nFree some space. \`adk-parity report\` renders the cases that had finished.`,
      );
    } finally {
      release();
    }
  }

  private claim(): () => void {
    let attempt: LockAttempt;
    try {
      mkdirSync(this.folder, { recursive: true });
      attempt = tryLock(join(this.folder, '.lock'));
    } catch (error) {
      throw new InputError(
        `${shownPath(this.folder)}: cannot be written (${messageOf(error)}).\nChoose another folder with --out.`,
      );
    }
    if ('release' in attempt) return attempt.release;
    throw new InputError(
      `${shownPath(this.folder)}: another run (process ${attempt.heldBy}) is writing here.\nWait for it, or choose another folder with --out.`,
    );
  }

  /** Removes the files of a case's last run by name, so that anything a person put there stays. */
  clearCase(id: string, nextRepeats: number): string {
    const folder = join(this.folder, 'cases', id);
    const repeats = isFolder(folder) ? readdirSync(folder).filter((name) => /^repeat-\d+(-void-\d+)?$/.test(name)) : [];
    for (const repeat of repeats.map((name) => join(folder, name))) {
      const sides = SIDES.map((side) => join(repeat, side));
      for (const side of sides) removeFiles(side, SIDE_FILES);
      removeFiles(repeat, ['replay.json', 'surface.json']);
      const isReused = Number(/repeat-(\d+)$/.exec(repeat)?.[1]) <= nextRepeats;
      if (!isReused) [...sides, repeat].forEach(removeIfEmpty);
    }
    return folder;
  }

  readResults(): Results {
    if (existsSync(this.resultsFile)) return readResultsFile(this.resultsFile);
    throw new InputError(
      `${shownPath(this.resultsFile)}: there are no results yet.\nRun the suite first, or name their folder with --out.`,
    );
  }

  /** The last run's results. A file that is something else is set aside, since this run will write in its place. */
  takePrevious(notify: (message: string) => void): Results | undefined {
    if (!existsSync(this.resultsFile)) return undefined;
    try {
      return this.readResults();
    } catch {
      const aside = join(this.folder, `results.unreadable-${Date.now()}.json`);
      renameSync(this.resultsFile, aside);
      notify(`${shownPath(this.resultsFile)} held no results that this version reads, and is now ${shownPath(aside)}`);
      return undefined;
    }
  }

  writeResults(results: Results): void {
    writeAtomically(this.resultsFile, `${stringifyJson(results)}\n`);
  }
}

export function readResultsFile(file: string): Results {
  const refuse = (cause: string) => new InputError(`${shownPath(file)}: ${cause}`);
  const text = readText(file, LIMITS.sessionBytes);
  let results: Partial<Results>;
  try {
    results = asObject(parseJson(text));
  } catch (error) {
    throw refuse(`this is not valid JSON (${messageOf(error)}).\nRun the suite again.`);
  }
  if (Number(results.format) > 1)
    throw refuse(`it has format ${results.format}, and this version reads format 1.\nUpgrade adk-parity.`);
  if (results.format !== 1) throw refuse('these are not results of adk-parity.\nRun the suite again.');
  const damaged = damagedKeyIn(results);
  if (damaged) throw refuse(`"${damaged}" is missing or has the wrong type.\nRun the suite again.`);
  return withLaterFields(results as Results);
}

function removeFiles(folder: string, names: string[]): void {
  if (!isFolder(folder)) return;
  for (const name of names) rmSync(join(folder, name), { force: true });
}

function removeIfEmpty(folder: string): void {
  if (isFolder(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
