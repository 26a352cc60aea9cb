import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Found by searching upwards, because this code runs from dist/ in the command and from harness/ in tests.
function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

export const PACKAGE_ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The installed package has no setup.sh. */
export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, 'setup.sh'));
