import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { ensureInstalled, type Notify, runInstaller } from '../install.ts';

const PINS = join(PACKAGE_ROOT, 'agents', 'ts');

// Install scripts only compile sqlite3, for two minutes, and no run uses it.
const NPM_FLAGS = ['--ignore-scripts', '--no-audit', '--no-fund'];

export function installPinnedJs(notify: Notify): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync(join(PINS, 'package.json'), 'utf8'));
  const recipe = readFileSync(join(PINS, 'package-lock.json'), 'utf8');
  const install = (folder: string) => {
    for (const name of ['package.json', 'package-lock.json']) copyFileSync(join(PINS, name), join(folder, name));
    return runInstaller('npm', ['ci', '--prefix', folder, ...NPM_FLAGS], folder);
  };
  return ensureInstalled(
    { folderName: 'js-pinned', label: `adk-js ${dependencies['@google/adk']}`, recipe, install },
    notify,
  );
}
