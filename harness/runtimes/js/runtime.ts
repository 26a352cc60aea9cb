import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digestOf } from '../../core/digest.ts';
import { InputError } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { shownPath } from '../../files/paths.ts';
import { DUMMY_KEY } from '../environment.ts';
import { ON_LOOPBACK, type PreparedAgent, type Runtime, type Storage } from '../runtime.ts';
import { bundleAgent } from './bundle.ts';
import { failureIn } from './failure.ts';
import { moduleFoldersOf } from './module-folders.ts';
import { WorkerPool } from './worker-pool.ts';

const PREBUNDLED = ['--compile', 'false', '--bundle', 'false'];

const services = ({ artifactFolder, databaseUrl }: Storage): string[] => [
  // It takes what follows the scheme as a path, without decoding it.
  ...(artifactFolder ? ['--artifact_service_uri', `file://${artifactFolder}`] : []),
  ...(databaseUrl ? ['--session_service_uri', databaseUrl] : []),
];

/** The adk-js that a project imports: from its own node_modules, or from a workspace's above it. */
export function jsRuntime(project: string, workerFlags: string[] = []): Runtime {
  const core = manifestOf(project, '@google/adk');
  const devtools = manifestOf(project, '@google/adk-devtools');
  const { modules } = core;
  const cli = join(devtools.folder, devtools.bin?.adk ?? '');
  if (!existsSync(cli))
    throw new InputError(
      `${shownPath(cli)}: the adk-js command is not there.\nBuild the checkout with \`npm run build\`.`,
    );
  const before2 = Number.parseInt(core.version, 10) < 2;
  return {
    runtime: 'js',
    version: core.version,
    installation: dirname(modules),
    command: [process.execPath, cli],
    env: before2 ? { GEMINI_API_KEY: DUMMY_KEY } : {},
    workers: (context) =>
      new WorkerPool([cli, join(core.folder, core.exports?.['.']?.import ?? '')], context, workerFlags),
    prepare: (path, scratch) => bundleAgent(path, modules, scratch),
    probeFor: writeProbe,
    storesArtifacts: existsSync(join(core.folder, 'dist', 'esm', 'artifacts', 'file_artifact_service.js')),
    runArguments(agent, files) {
      // Before 2.0 the command appends every path to the folder that it was loaded in, and saves below the agent's file.
      const given = (path: string) => (before2 ? '../'.repeat(40) + path.slice(1) : path);
      return [
        ...[
          'run',
          given(agent.path),
          ...('replay' in files ? ['--replay', given(files.replay)] : ['--resume', given(files.resume)]),
          ...PREBUNDLED,
          ...services(files),
        ],
        // The CLI saves beside the agent, under the session id. An id that is a path lets runs share one bundle.
        ...[
          '--save_session',
          'true',
          '--session_id',
          relative(before2 ? agent.path : dirname(agent.path), files.sessionStem),
        ],
      ];
    },
    serverArguments: (agent, { a2a, app, ...storage }) => ({
      app: app ?? basename(dirname(agent.path)),
      args: [
        'api_server',
        app ? appsWithCopy(agent, app) : dirname(dirname(agent.path)),
        ...ON_LOOPBACK,
        ...PREBUNDLED,
        ...services(storage),
        ...(a2a ? ['--a2a', 'true'] : []),
      ],
    }),
    namedSessionBody: (state) => ({ state }),
    failureIn,
  };
}

/** A folder of apps in which the agent has another name. It lies beside its own, to find the same packages. */
function appsWithCopy({ path }: PreparedAgent, app: string): string {
  const apps = join(path, '..', '..', '..', `apps-${digestOf(app)}`);
  const copy = join(apps, app, basename(path));
  if (!existsSync(copy)) cpSync(path, copy);
  return apps;
}

function writeProbe({ path, source }: PreparedAgent): string | undefined {
  if (path === source) return undefined;
  const [target, writer] = [path, join(PACKAGE_ROOT, 'dist', 'js-probe.js')].map((file) => pathToFileURL(file).href);
  // Beside the folder of apps, or the server would offer it too.
  const probe = join(path, '..', '..', '..', 'probe.mjs');
  // Another case of the same agent may be loading it, and would find it empty while it is written again.
  if (existsSync(probe)) return probe;
  // A warm worker would keep the agent as it was first loaded, under another case's variables.
  const loaded = `await import(${JSON.stringify(target)} + '?' + process.hrtime.bigint())`;
  writeFileSync(
    probe,
    `import * as runtime from '@google/adk'; import { writeOutline } from ${JSON.stringify(writer)}; export const rootAgent = writeOutline(${loaded}, runtime);`,
  );
  return probe;
}

interface Manifest {
  folder: string;
  /** The node_modules in which it was found. */
  modules: string;
  version: string;
  bin?: { adk?: string };
  exports?: Record<string, { import?: string }>;
}

function manifestOf(project: string, name: string): Manifest {
  const fileIn = (folder: string) => join(folder, name, 'package.json');
  const modules = moduleFoldersOf(project).find((folder) => existsSync(fileIn(folder)));
  if (!modules) {
    throw new InputError(
      `${shownPath(project)}: ${name} is not installed here.\nRun \`npm install\` there, with @google/adk and @google/adk-devtools as dependencies.`,
    );
  }
  const file = fileIn(modules);
  return { ...JSON.parse(readFileSync(file, 'utf8')), modules, folder: realpathSync(dirname(file)) };
}
