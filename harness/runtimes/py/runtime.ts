import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digestOf } from '../../core/digest.ts';
import { InputError } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { isFolder, shownPath } from '../../files/paths.ts';
import { cacheFolder } from '../cache.ts';
import { ON_LOOPBACK, type Runtime, type Storage } from '../runtime.ts';
import { stageWithCard } from './a2a-stage.ts';
import { sitePackagesOf } from './dependencies.ts';
import { lastException } from './failure.ts';
import { forkServer } from './fork-server.ts';
import { prepareAgent } from './prepare.ts';

/** The adk-python that is installed in a virtual environment. */
export function pyRuntime(environment: string): Runtime {
  const version = installedVersion(environment);
  const [python, command] = [join(environment, 'bin', 'python'), join(environment, 'bin', 'adk')];
  const env = {
    PYTHONDONTWRITEBYTECODE: '1',
    PYTHONUNBUFFERED: '1',
    PYTHONUTF8: '1',
    PYTHON_DOTENV_DISABLED: '1',
    // adk-python puts sets in its events and prompts, and a baseline must not depend on their order.
    PYTHONHASHSEED: '0',
  };
  const memoryFile = join(cacheFolder(), 'preload', `${digestOf(`${environment} ${version}`)}.json`);
  const storesArtifacts = hasServiceFlags(environment);
  // Without these it keeps sessions and artifacts in the agent's folder.
  const services = ({ artifactFolder, databaseUrl }: Storage) =>
    storesArtifacts
      ? [
          '--session_service_uri',
          databaseUrl ? forAsyncpg(databaseUrl) : 'memory://',
          '--artifact_service_uri',
          artifactFolder ? pathToFileURL(artifactFolder).href : 'memory://',
        ]
      : databaseUrl
        ? ['--session_service_uri', forAsyncpg(databaseUrl)]
        : [];
  return {
    runtime: 'py',
    version,
    installation: environment,
    // Through the interpreter, because the script's first line breaks when the environment is moved.
    command: [python, command],
    env,
    workers: (context) => forkServer({ python, command, env, memoryFile, inMemory: services({}) }, context),
    prepare: async (path, scratch) => prepareAgent(path, environment, scratch),
    probeFor: () => join(PACKAGE_ROOT, 'harness', 'runtimes', 'py', 'probe', 'parity_probe'),
    storesArtifacts,
    runArguments: (agent, files) => [
      ...[
        'run',
        agent.path,
        ...('replay' in files ? ['--replay', files.replay] : ['--resume', files.resume]),
        ...services(files),
      ],
      // The CLI saves beside the agent, under the session id. An id that is a path keeps the agent's folder clean.
      ...['--save_session', '--session_id', relative(agent.path, files.sessionStem)],
    ],
    serverArguments: (agent, { a2a, scratch, ...storage }) => ({
      app: basename(agent.path),
      args: [
        ...[
          'api_server',
          a2a ? stageWithCard(agent.path, scratch) : dirname(agent.path),
          ...ON_LOOPBACK,
          '--no-reload',
        ],
        ...services(storage),
        ...(a2a ? ['--a2a'] : []),
      ],
    }),
    namedSessionBody: (state) => state,
    failureIn: ({ stderr }) => lastException(stderr),
  };
}

/** Releases from before the registry of services have no such flags, and store nothing. */
function hasServiceFlags(environment: string): boolean {
  const cli = sitePackagesOf(environment)
    .map((folder) => join(folder, 'google', 'adk', 'cli'))
    .find(isFolder);
  // An editable installation keeps its source elsewhere, and is recent.
  return cli === undefined || existsSync(join(cli, 'utils', 'service_factory.py'));
}

function installedVersion(environment: string): string {
  const version = sitePackagesOf(environment)
    .flatMap((folder) => readdirSync(folder))
    .map((name) => /^google_adk-(.+)\.dist-info$/.exec(name)?.[1])
    .find(Boolean);
  if (version && existsSync(join(environment, 'bin', 'adk'))) return version;
  throw new InputError(
    `${shownPath(environment)}: this is not a virtual environment with adk-python.\nCreate one there and install google-adk into it.`,
  );
}

/** SQLAlchemy takes its driver from the scheme, and asyncpg has another name for `sslmode`. */
const forAsyncpg = (url: string): string =>
  url.replace(/^\w+:/, 'postgresql+asyncpg:').replace(/(?<=[?&])sslmode=/, 'ssl=');
