import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, type Plugin, transform } from 'esbuild';
import { InputError, messageOf } from '../../core/errors.ts';
import { isFolder, shownPath } from '../../files/paths.ts';
import { refuseOtherProviders } from '../providers.ts';
import type { PreparedAgent } from '../runtime.ts';
import { moduleFoldersOf } from './module-folders.ts';

/**
 * Bundles an agent with its helpers into one file that imports the chosen runtime. The CLI's own bundling would take
 * ADK from the agent's project, whichever runtime is under test, and costs five seconds a run.
 */
export async function bundleAgent(
  path: string | undefined,
  runtimeModules: string,
  scratch: string,
): Promise<PreparedAgent> {
  const source = locateEntry(path);
  // There is nothing to bundle in a declared agent. Whether the command can load it is for the run to show.
  if (/\.ya?ml$/.test(source)) return { source, path: source, sourceFiles: () => [source] };
  // A workspace may have hoisted only some of the runtime's packages, so each of its levels gets a level here.
  let stage = mkdtempSync(join(scratch, 'js-agent-'));
  const runtimeFolders = moduleFoldersOf(dirname(runtimeModules)).filter(isFolder);
  for (const [level, folder] of runtimeFolders.toReversed().entries()) {
    if (level > 0) stage = mkdtempSync(join(stage, 'level-'));
    symlinkSync(folder, join(stage, 'node_modules'));
  }
  mkdirSync(join(stage, 'apps'));
  const outfile = join(stage, 'apps', appNameOf(source), 'agent.mjs');
  try {
    const { metafile } = await build({
      entryPoints: [source],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      // Bundling renames clashing functions, and ADK names tools and nodes after them.
      keepNames: true,
      external: ['@google/adk', ...['@google/genai', 'zod'].filter((name) => isShared(name, source, runtimeFolders))],
      metafile: true,
      nodePaths: runtimeFolders,
      banner: {
        js: `import {createRequire as __parityRequire} from 'node:module'; const require = __parityRequire(${JSON.stringify(source)});`,
      },
      plugins: [keepFileLocations],
      logLevel: 'silent',
    });
    const inputs = Object.keys(metafile.inputs).map((input) => resolve(input));
    const ownFiles = inputs.filter((file) => !file.includes('/node_modules/') && existsSync(file));
    refuseOtherProviders(ownFiles);
    return { source, path: outfile, sourceFiles: () => [source, ...ownFiles] };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    const place = first?.location
      ? `${shownPath(resolve(first.location.file))}:${first.location.line}`
      : shownPath(source);
    throw new InputError(
      `${place}: the agent does not compile: ${first?.text ?? messageOf(error)}\nCorrect the code, or install the package that it imports.`,
    );
  }
}

/** The name under which the server would offer the agent where the user keeps it. An App of another name fails there. */
function appNameOf(source: string): string {
  const { name, dir } = parse(source);
  return name === 'agent' || name === 'app' ? basename(dir) : name;
}

/** The runtime's copy of a library serves the agent too, unless the agent's project has another major version. */
function isShared(name: string, source: string, runtimeFolders: string[]): boolean {
  const majorIn = (folders: string[]) => {
    const manifest = folders.map((folder) => join(folder, name, 'package.json')).find((file) => existsSync(file));
    return manifest && String(JSON.parse(readFileSync(manifest, 'utf8')).version).split('.')[0];
  };
  const [ours, theirs] = [majorIn(runtimeFolders), majorIn(createRequire(source).resolve.paths(name) ?? [])];
  return ours !== undefined && (theirs ?? ours) === ours;
}

/** The file that a path stands for: itself, or the agent in that folder. */
export function jsEntryAt(path: string): string | undefined {
  const choices = isFolder(path)
    ? ['agent', 'app'].flatMap((name) =>
        ['ts', 'mts', 'js', 'mjs', 'cjs'].map((ending) => join(path, `${name}.${ending}`)),
      )
    : [path];
  return choices.find((file) => existsSync(file));
}

function locateEntry(path: string | undefined): string {
  if (path === undefined) throw new InputError('"agent" has no "ts" path.\nAdd the file of the TypeScript agent.');
  const entry = jsEntryAt(path);
  if (entry) return entry;
  throw new InputError(
    `${shownPath(isFolder(path) ? join(path, 'agent.ts') : path)}: there is no such file.\nCreate it, or correct "agent" in the case.`,
  );
}

/** Code that finds its data files from its own location must still find them from inside the bundle. */
const keepFileLocations: Plugin = {
  name: 'keep-file-locations',
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const code = await readFile(path, 'utf8');
      if (!/import\.meta|__dirname|__filename/.test(code)) return undefined;
      const [file, folder] = [JSON.stringify(path), JSON.stringify(dirname(path))];
      const define = {
        'import.meta.url': JSON.stringify(pathToFileURL(path).href),
        'import.meta.filename': file,
        'import.meta.dirname': folder,
        __filename: file,
        __dirname: folder,
      };
      const loader = path.endsWith('ts') ? 'ts' : 'js';
      return {
        contents: (await transform(code, { loader, define, sourcefile: path, target: 'node20' })).code,
        loader: 'js',
      };
    });
  },
};
