import { linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { codeOf } from '../core/errors.ts';

export type LockAttempt = { release: () => void } | { heldBy: number };

/**
 * Takes a lock file that holds the owner's process id. Unlike a lock that expires with time, it is free the moment
 * that its owner is killed.
 */
export function tryLock(file: string): LockAttempt {
  if (create(file)) return { release: () => rmSync(file, { force: true }) };
  const owner = ownerOf(file);
  if (owner !== undefined && isAlive(owner)) return { heldBy: owner };

  // Only one of several waiting processes may clear a dead owner's lock, or one could clear the other's new lock.
  const clearing = tryLock(`${file}.clearing`);
  if ('heldBy' in clearing) return clearing;
  if (owner !== undefined && ownerOf(file) === owner) rmSync(file, { force: true });
  clearing.release();
  return tryLock(file);
}

function create(file: string): boolean {
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, String(process.pid));
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function ownerOf(file: string): number | undefined {
  try {
    return Number(readFileSync(file, 'utf8')) || 0;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
