import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files/package-root.ts';

/** Where runtimes are installed, and what has been learnt about them is kept. */
export function cacheFolder(): string {
  return join(PACKAGE_ROOT, '.runtimes');
}
