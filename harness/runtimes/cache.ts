import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { IS_CHECKOUT, PACKAGE_ROOT } from '../files/package-root.ts';

/** Where runtimes are installed, and what has been learnt about them is kept. Never inside an installed package. */
export function cacheFolder(): string {
  const { ADK_PARITY_CACHE, XDG_CACHE_HOME } = process.env;
  if (ADK_PARITY_CACHE) return resolve(ADK_PARITY_CACHE);
  return IS_CHECKOUT ? CHECKOUT_CACHE : resolve(XDG_CACHE_HOME || join(homedir(), '.cache'), 'adk-parity');
}

export const CHECKOUT_CACHE = join(PACKAGE_ROOT, '.runtimes');
