import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { shownPath } from '../../files/paths.ts';
import { DUMMY_KEY } from '../environment.ts';
import { ON_LOOPBACK, type PreparedAgent, type Runtime } from '../runtime.ts';
import { bundleAgent } from './bundle.ts';
import { WorkerPool } from './worker-pool.ts';

const PREBUNDLED = ['--compile', 'false', '--bundle', 'false'];

/** The adk-js that is installed in a project's node_modules. */
export function jsRuntime(project: string): Runtime {
  const modules = join(project, 'node_modules');
  const core = manifestOf(modules, '@google/adk');
  const devtools = manifestOf(modules, '@google/adk-devtools');
  const cli = join(devtools.folder, devtools.bin?.adk ?? '');
  if (!existsSync(cli))
    throw new InputError(
      `${shownPath(cli)}: the adk-js command is not there.\nBuild the checkout with \`npm run build\`.`,
    );
  const before2 = Number.parseInt(core.version, 10) < 2;
  return {
    runtime: 'js',
    version: core.version,
    command: [process.execPath, cli],
    env: before2 ? { GEMINI_API_KEY: DUMMY_KEY } : {},
    workers: (context) => new WorkerPool([cli, join(core.folder, core.exports?.['.']?.import ?? '')], context),
    prepare: (path, scratch) => bundleAgent(path, modules, scratch),
    probeFor: writeProbe,
    runArguments(agent, { replay, sessionStem }) {
      // Before 2.0 the command appends every path to the folder that it was loaded in, and saves below the agent's file.
      const given = (path: string) => (before2 ? '../'.repeat(40) + path.slice(1) : path);
      return [
        ...['run', given(agent.path), '--replay', given(replay), ...PREBUNDLED],
        // The CLI saves beside the agent, under the session id. An id that is a path lets runs share one bundle.
        ...[
          '--save_session',
          'true',
          '--session_id',
          relative(before2 ? agent.path : dirname(agent.path), sessionStem),
        ],
      ];
    },
    serverArguments: (agent, { a2a }) => ({
      app: basename(dirname(agent.path)),
      args: [
        'api_server',
        dirname(dirname(agent.path)),
        ...ON_LOOPBACK,
        ...PREBUNDLED,
        ...(a2a ? ['--a2a', 'true'] : []),
      ],
    }),
    namedSessionBody: (state) => ({ state }),
    failureIn: ({ stdout, stderr }) => {
      const output = stripVTControlCharacters(`${stdout}\n${stderr}`);
      if (/Unknown file extension "\.ya?ml"/.test(output)) return 'missing feature: yamlAgents';
      return (
        /Error (?:running agent|starting API server): *(.+)/.exec(output)?.[1] ?? /^\w*Error\b.*/m.exec(stderr)?.[0]
      );
    },
  };
}

function writeProbe({ path, source }: PreparedAgent): string | undefined {
  if (path === source) return undefined;
  const [target, writer] = [path, join(PACKAGE_ROOT, 'dist', 'js-probe.js')].map((file) => pathToFileURL(file).href);
  // Beside the folder of apps, or the server would offer it too.
  const probe = join(path, '..', '..', '..', 'probe.mjs');
  writeFileSync(
    probe,
    `import * as runtime from '@google/adk'; import * as exported from ${JSON.stringify(target)}; import { writeOutline } from ${JSON.stringify(writer)}; export const rootAgent = writeOutline(exported, runtime);`,
  );
  return probe;
}

interface Manifest {
  folder: string;
  version: string;
  bin?: { adk?: string };
  exports?: Record<string, { import?: string }>;
}

function manifestOf(modules: string, name: string): Manifest {
  const file = join(modules, name, 'package.json');
  if (!existsSync(file)) {
    throw new InputError(
      `${shownPath(dirname(modules))}: ${name} is not installed here.\nRun \`npm install\` there, with @google/adk and @google/adk-devtools as dependencies.`,
    );
  }
  return { ...JSON.parse(readFileSync(file, 'utf8')), folder: realpathSync(dirname(file)) };
}
