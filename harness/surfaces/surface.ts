import type { Case, Query } from '../core/case.ts';
import type { JsonObject } from '../core/json.ts';
import type { Conversation } from '../core/observation.ts';
import type { Channel } from '../model/channel.ts';
import type { AgUiAdapter } from '../runtimes/py/ag-ui-adapter.ts';
import type { CliCall, Launcher, PreparedAgent, Runtime, Storage } from '../runtimes/runtime.ts';

/** Everything that one run of one side needs. */
export interface RunContext {
  testCase: Case;
  runtime: Runtime;
  launcher: Launcher;
  agent: PreparedAgent;
  channel: Channel;
  agUiAdapter: AgUiAdapter;
  /** The CLI call, but for its arguments. */
  call: Omit<CliCall, 'args'>;
  replayFile: string;
  /** Gives what the user sends in place of a planned query, once the session so far is known. */
  improvise?(planned: Query, turn: number, session: JsonObject | undefined): Query;
  storage: Storage;
  /** `forgetConnections` is for when a server has ended. */
  database?: { forgetConnections(): Promise<void> };
  /** In a hand-over, what runs the first turns. */
  origin?: RunContext;
  /** Where the run's raw files are kept. */
  folder: string;
  timeoutSeconds: number;
  /** Aborted when the whole run is interrupted. */
  signal: AbortSignal;
}

/** A way to take an agent through a case's queries. */
export type Drive = (context: RunContext) => Promise<Conversation>;
