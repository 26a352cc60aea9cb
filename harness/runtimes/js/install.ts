import { copyFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { ensureInstalled, type Notify, runInstaller } from '../install.ts';

const PINS = join(PACKAGE_ROOT, 'agents', 'ts');

// Install scripts only compile sqlite3, for two minutes, and no run uses it.
const NPM_FLAGS = ['--ignore-scripts', '--no-audit', '--no-fund', '--global=false'];
// What suits the user's project must not change what a runtime is made of.
const OWN_TREE = ['--workspaces=false', '--legacy-peer-deps=false', '--install-strategy=hoisted'];

/** The pinned version comes from the lock file. Any other gets the newest dependencies that it accepts. */
export function installJs(wanted: string | undefined, notify: Notify): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync(join(PINS, 'package.json'), 'utf8'));
  if (wanted !== undefined && wanted !== dependencies['@google/adk']) return installVersion(wanted, notify);
  const recipe = readFileSync(join(PINS, 'package-lock.json'), 'utf8');
  const install = (folder: string) => {
    for (const name of ['package.json', 'package-lock.json']) copyFileSync(join(PINS, name), join(folder, name));
    return runNpm('ci', folder);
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
    return runNpm('install', folder);
  };
  return ensureInstalled({ folderName: `js-${version}`, label: `adk-js ${version}`, recipe, install }, notify);
}

/**
 * Runs npm with the settings that it has in the current folder. `--prefix` would hide the global ones, and the
 * project's are linked rather than copied because they may hold a token.
 */
async function runNpm(command: string, folder: string): Promise<void> {
  const { stdout: project = '' } = await execa('npm', ['prefix', '--global=false'], { reject: false, cleanup: false });
  const [settings, link] = [join(project, '.npmrc'), join(folder, '.npmrc')];
  if (existsSync(settings)) symlinkSync(settings, link);
  await runInstaller('npm', [command, ...NPM_FLAGS, ...OWN_TREE], folder).finally(() => rmSync(link, { force: true }));
}
