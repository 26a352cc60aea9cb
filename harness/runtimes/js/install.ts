import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { ensureInstalled, type Notify, runInstaller } from '../install.ts';

const PINS = join(PACKAGE_ROOT, 'agents', 'ts');

// Install scripts only compile sqlite3, for two minutes, and no run uses it.
const NPM_FLAGS = ['--ignore-scripts', '--no-audit', '--no-fund', '--global=false'];

/** The pinned version comes from the lock file. Any other gets the newest dependencies that it accepts. */
export function installJs(wanted: string | undefined, notify: Notify): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync(join(PINS, 'package.json'), 'utf8'));
  if (wanted !== undefined && wanted !== dependencies['@google/adk']) return installVersion(wanted, notify);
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

function installVersion(version: string, notify: Notify): Promise<string> {
  const dependencies = { '@google/adk': version, '@google/adk-devtools': version, '@modelcontextprotocol/sdk': '1' };
  const recipe = JSON.stringify({ private: true, dependencies });
  const install = (folder: string) => {
    writeFileSync(join(folder, 'package.json'), recipe);
    return runInstaller('npm', ['install', '--prefix', folder, ...NPM_FLAGS], folder);
  };
  return ensureInstalled({ folderName: `js-${version}`, label: `adk-js ${version}`, recipe, install }, notify);
}
