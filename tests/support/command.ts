import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
export const BIN = join(ROOT, 'bin', 'adk-parity.js');

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'parity-test-')));
  folders.push(folder);
  write(folder, files);
  return folder;
}

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A user's suite, with copies of some bundled agent pairs. */
export function suiteWith(agents, files) {
  const folder = folderWith();
  mkdirSync(join(folder, 'agents'));
  for (const path of agents.flatMap((agent) => [`agents/py/${agent}`, `agents/ts/${agent}.ts`])) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  write(folder, files);
  return folder;
}

export function parity(args, cwd, options = {}) {
  const env = {
    ADK_PARITY_LIVE: undefined,
    GITHUB_STEP_SUMMARY: undefined,
    FORCE_COLOR: undefined,
    npm_package_name: undefined,
    ...options.env,
  };
  return execa(process.execPath, [BIN, ...args], { cwd, reject: false, ...options, env });
}

export const read = (folder, name) => readFileSync(join(folder, name), 'utf8');
export const resultsIn = (folder) => JSON.parse(read(folder, 'runs/results.json'));
export const verdictsIn = (folder) =>
  Object.fromEntries(resultsIn(folder).cases.map(({ id, verdict }) => [id, verdict]));
