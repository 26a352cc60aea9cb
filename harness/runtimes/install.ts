import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { digestOf } from '../core/digest.ts';
import { InputError } from '../core/errors.ts';
import { tryLock } from '../files/lock.ts';
import { CHECKOUT_CACHE, cacheFolder } from './cache.ts';
import { Reaper } from './reaper.ts';

export type Notify = (message: string) => void;

export interface Installation {
  folderName: string;
  label: string;
  /** Whatever decides what gets installed. A change to it installs afresh. */
  recipe: string;
  install(folder: string): Promise<void>;
}

/** Installs a runtime once, even when two runs start together or an earlier one was interrupted. */
export async function ensureInstalled(
  { folderName, label, recipe, install }: Installation,
  notify: Notify,
): Promise<string> {
  const cache = cacheFolder();
  const digest = digestOf(recipe);
  // Several versions of the harness may share the user's cache. A checkout's own scripts need a fixed name.
  const folder = join(cache, cache === CHECKOUT_CACHE ? folderName : `${folderName}-${digest}`);
  // Written last, so a folder without it is the remains of an interrupted installation.
  const stamp = join(folder, '.installed');
  const isInstalled = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
  if (isInstalled()) return folder;

  mkdirSync(cache, { recursive: true });
  const release = await waitForLock(`${folder}.lock`, () => notify(`Waiting for another run to install ${label}`));
  try {
    if (isInstalled()) return folder;
    notify(`Installing ${label} into ${folder}`);
    const started = Date.now();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const progress = setInterval(
      () => notify(`Still installing ${label} (${Math.round((Date.now() - started) / 1000)} s)`),
      15_000,
    );
    await install(folder).finally(() => clearInterval(progress));
    writeFileSync(stamp, digest);
    notify(`Installed ${label} in ${Math.round((Date.now() - started) / 1000)} s`);
    return folder;
  } finally {
    release();
  }
}

async function waitForLock(file: string, onWait: () => void): Promise<() => void> {
  for (let attempts = 0; ; attempts++) {
    const attempt = tryLock(file);
    if ('release' in attempt) return attempt.release;
    if (attempts === 0) onWait();
    await sleep(250);
  }
}

/** Installers get the user's environment, which holds their registry and proxy settings. */
export async function runInstaller(program: string, args: string[], cwd: string): Promise<void> {
  // An installer that outlived a killed harness would write into the folder while the next run fills it afresh.
  const reaper = new Reaper();
  const child = execa(program, args, { cwd, all: true, stdin: 'ignore', detached: true, reject: false });
  const result = await child.finally(reaper.adopt(child.pid));
  await reaper.close();
  if (!result.failed) return;
  const lastLines = (result.all || result.shortMessage || '').split('\n').slice(-12).join('\n');
  throw new InputError(
    `\`${program} ${args.join(' ')}\` failed:\n${lastLines}\nCheck the version and your network, then run again.`,
  );
}
