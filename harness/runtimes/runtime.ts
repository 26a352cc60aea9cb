import type { JsonObject } from '../core/json.ts';
import type { RuntimeVersion } from '../core/sides.ts';
import type { Reaper } from './reaper.ts';

/** An agent in the form that its runtime's CLI takes. */
export interface PreparedAgent {
  /** Where the user wrote it, for messages. */
  source: string;
  path: string;
  env?: Record<string, string>;
  /** The user's files that it is made from, as they are now. */
  sourceFiles(): string[];
}

export interface CliCall {
  /** The prepared agent that the arguments name. */
  agent: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  /** Files that receive the output. */
  stdout: string;
  stderr: string;
  /** A loopback port from which it reads its standard input. */
  inputPort?: number;
}

export interface CliProcess {
  /** The exit code, or null after a signal. Never rejects. */
  exited: Promise<number | null>;
  /** What the CLI has printed so far. */
  output(stream: 'stdout' | 'stderr'): string;
  outputBytes(): number;
  kill(): void;
  /** Ends a server that has done its work, in a way that keeps its worker. */
  stop(): void;
}

/** A way to start a runtime's CLI. */
export interface Launcher {
  launch(call: CliCall): Promise<CliProcess>;
  close(): Promise<void>;
}

/** What every launcher of one harness shares. */
export interface LaunchContext {
  scratch: string;
  reaper: Reaper;
  jobs: number;
  /** About how many runs each side will be asked for. It may rise. */
  readonly runs: number;
  signal: AbortSignal;
}

/** Where a run keeps things. What is not named is kept in memory. */
export interface Storage {
  artifactFolder?: string;
  /** A `postgresql://` address for a server's sessions. */
  databaseUrl?: string;
}

/** `adk run` either replays a file of queries, or resumes a saved session and reads its queries from its input. */
export type RunFiles = ({ replay: string } | { resume: string }) & { sessionStem: string } & Storage;

/** A runtime's warm worker could not be started. The message says why. */
export class WorkerUnavailable extends Error {}

/** Everything that is specific to one installation of adk-python or adk-js. */
export interface Runtime extends RuntimeVersion {
  /** Its virtual environment, or the folder whose node_modules has it. */
  installation: string;
  /** The program and leading arguments that stand for `adk`. */
  command: [string, ...string[]];
  env: Record<string, string>;
  /** A launcher that calls the CLI's own entry point in processes that have already loaded the runtime. */
  workers(context: LaunchContext): Launcher;
  /** Throws an InputError when there is no agent at the path, or it does not compile. */
  prepare(path: string | undefined, scratch: string): Promise<PreparedAgent>;
  /** The path of a stand-in agent that writes this one's outline when it loads, where there can be one. */
  probeFor(agent: PreparedAgent): string | undefined;
  /** Whether its commands can keep artifacts in a folder. */
  storesArtifacts: boolean;
  runArguments(agent: PreparedAgent, files: RunFiles): string[];
  /** The arguments for an `api_server` on a free loopback port, and the name under which it serves the agent. `app` asks for a name. */
  serverArguments(
    agent: PreparedAgent,
    options: { a2a: boolean; scratch: string; app?: string } & Storage,
  ): { args: string[]; app: string };
  /** The body that creates a session with a chosen id. */
  namedSessionBody(state: JsonObject): JsonObject;
  /** The line of the CLI's output that says why it failed. */
  failureIn(output: { stdout: string; stderr: string }): string | undefined;
}

export const ON_LOOPBACK = ['--host', '127.0.0.1', '--port', '0'];
