import type { RuntimeVersion } from '../core/sides.ts';

/** An agent in the form that its runtime's CLI takes. */
export interface PreparedAgent {
  /** Where the user wrote it, for messages. */
  source: string;
  path: string;
}

export interface CliCall {
  args: string[];
  cwd: string;
  env: Record<string, string>;
  /** Files that receive the output. */
  stdout: string;
  stderr: string;
}

export interface CliProcess {
  /** The exit code, or null after a signal. Never rejects. */
  exited: Promise<number | null>;
  /** What the CLI has printed so far. */
  output(stream: 'stdout' | 'stderr'): string;
  outputBytes(): number;
  kill(): void;
}

/** A way to start a runtime's CLI. */
export interface Launcher {
  launch(call: CliCall): Promise<CliProcess>;
  close(): Promise<void>;
}

/** Everything that is specific to one installation of adk-python or adk-js. */
export interface Runtime extends RuntimeVersion {
  /** The program and leading arguments that stand for `adk`. */
  command: [string, ...string[]];
  env: Record<string, string>;
  /** Throws an InputError when there is no agent at the path, or it does not compile. */
  prepare(path: string | undefined, scratch: string): Promise<PreparedAgent>;
  runArguments(agent: PreparedAgent, files: { replay: string; sessionStem: string; cwd: string }): string[];
  /** The line of the CLI's output that says why it failed. */
  failureIn(output: { stdout: string; stderr: string }): string | undefined;
}
