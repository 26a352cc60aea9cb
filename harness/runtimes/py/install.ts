import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { InputError } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { ensureInstalled, type Notify, runInstaller } from '../install.ts';

// With `cleanup`, execa would install signal handlers in a program that uses the library.
const QUICK_CHECK = { reject: false, cleanup: false } as const;

const PIP_SOURCE_SETTING = /\.((extra-)?index-url|no-index|find-links|proxy|(client-)?cert|trusted-host)=/;

const LOCK_FILE = join(PACKAGE_ROOT, 'agents', 'py', 'requirements.lock');

/** The pinned version comes from the lock file. Any other gets the newest dependencies that it accepts. */
export function installPy(wanted: string | undefined, notify: Notify): Promise<string> {
  const lock = readFileSync(LOCK_FILE, 'utf8');
  const pinned = /^google-adk==(\S+)/m.exec(lock)?.[1];
  const version = wanted ?? pinned;
  const unlocked = [`google-adk[a2a,mcp]==${version}`, 'sqlalchemy[asyncio]', 'asyncpg'];
  const [folderName, recipe, requirements] =
    version === pinned
      ? ['py-pinned', lock, ['--no-deps', '-r', LOCK_FILE]]
      : [`py-${version}`, unlocked.join(' '), unlocked];
  return ensureInstalled(
    {
      folderName,
      label: `adk-python ${version}`,
      recipe,
      install: (folder) => createEnvironment(folder, requirements),
    },
    notify,
  );
}

async function createEnvironment(folder: string, requirements: string[]): Promise<void> {
  const python = await findPython();
  const installed = join(folder, 'bin', 'python');
  const [hasUv, hasVenv] = await Promise.all([
    succeeds('uv', ['--version']),
    succeeds(python, ['-c', 'import ensurepip, venv']),
  ]);
  if (!hasUv && !hasVenv) {
    throw new InputError(
      `adk-parity needs uv or Python's venv module (python3-venv on Debian), but ${python} has neither.`,
    );
  }
  if (hasVenv) await runInstaller(python, ['-m', 'venv', folder], folder);
  else await runInstaller('uv', ['venv', '--no-project', '--python', python, folder], folder);

  const [program, ...pip]: [string, ...string[]] = hasVenv
    ? [installed, '-m', 'pip']
    : [python, '-m', 'pip', '--python', installed];
  // uv is quicker, but reads none of pip's settings.
  if (!hasUv || PIP_SOURCE_SETTING.test((await execa(program, [...pip, 'config', 'list'], QUICK_CHECK)).stdout))
    return runInstaller(program, [...pip, 'install', ...requirements], folder);
  // Runs never write bytecode, so without this each would compile the runtime anew.
  await runInstaller('uv', ['pip', 'install', '--compile-bytecode', '--python', installed, ...requirements], folder);
}

async function findPython(): Promise<string> {
  const program = 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)';
  for (const name of ['python3', 'python', 'python3.14', 'python3.13', 'python3.12', 'python3.11']) {
    const { failed, stdout } = await execa(name, ['-c', program], QUICK_CHECK);
    if (!failed) return stdout;
  }
  throw new InputError('adk-parity needs Python 3.11 or newer, but there is none on PATH.');
}

async function succeeds(program: string, args: string[]): Promise<boolean> {
  return !(await execa(program, args, QUICK_CHECK)).failed;
}
