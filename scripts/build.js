// Node 20 cannot run TypeScript, so the command, the library and their helper programs are bundled into dist/.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const common = { outdir: 'dist', bundle: true, platform: 'node', format: 'esm', target: 'node20', write: false };
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: {
      main: 'harness/cli/main.ts',
      index: 'harness/library/index.ts',
      vitest: 'harness/vitest/index.ts',
      'js-worker': 'harness/runtimes/js/worker/main.ts',
      'embedded-postgres': 'harness/runner/database/embedded-server.ts',
      'js-probe': 'harness/runtimes/js/probe.ts',
      'false-alarms': 'scripts/false-alarms.ts',
      coverage: 'scripts/coverage/main.ts',
      'coverage-recorder': 'scripts/coverage/recorder.ts',
      mutants: 'scripts/mutants/main.ts',
      record: 'scripts/record.ts',
      bench: 'scripts/bench/main.ts',
      'warm-equals-cold': 'scripts/warm-equals-cold.ts',
    },
    loader: { '.css': 'text' },
    splitting: true,
    packages: 'external',
  }),
  // adk-js starts the MCP server for every request to it, and as one file it starts several times as fast.
  build({ ...common, entryPoints: ['harness/model/mcp-server.ts'], minify: true }),
]);
const outputFiles = builds.flatMap((each) => each.outputFiles);

// A run in another terminal may be loading these files, so each is swapped in whole.
for (const { path, contents } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

const outdated = readdirSync('dist')
  .map((name) => resolve('dist', name))
  .filter((file) => file.endsWith('.js') && !outputFiles.some(({ path }) => path === file));
for (const file of outdated) rmSync(file, { force: true });
