import type { Handover, Surface } from './case.ts';
import type { Json, JsonObject } from './json.ts';
import type { Outline } from './outline.ts';
import type { RuntimeVersion } from './sides.ts';

/** What the gateway answers once a script has no reply left that fits. */
export const SCRIPT_ENDED = '(script ended)';

// The real service always counts tokens, and the runtimes treat a reply without counts differently.
export const SCRIPTED_USAGE = { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 };

export type Outcome = 'completed' | 'failed' | 'timed-out' | 'no-session' | 'server-lost' | 'nothing-pending';

/** What a client received during one request. `branch` tells concurrent requests apart. */
export interface Stream {
  branch: string;
  items: Json[];
}

export interface RouteResponse {
  /** As the case has it. */
  request: string;
  status: number;
  body: Json;
}

export interface ObservedTurn {
  outcome: Outcome;
  /** The runtime's own words for a turn that did not complete. */
  detail?: string;
  /** Why an A2A task failed, where the server says so only in its log. */
  loggedCause?: string;
  /** How many events the turn added to the session, where the surface can tell. */
  eventCount?: number;
  streams?: Stream[];
  /** For a turn that is a request to a route. Its body has `{app}` for the app's name. */
  response?: RouteResponse;
  /** For a turn that opens new sessions: the state that they are created with. */
  seeded?: JsonObject;
  /** Their user, where the query names one. */
  user?: string;
  /** In a hand-over, the runtime that ran it, such as `py@2.17.1`. */
  runtime?: string;
}

export interface ModelCall {
  turn: number;
  model: string;
  request: JsonObject;
  /** Whether the runtime asked for the reply in chunks. */
  streaming?: boolean;
  status: number;
  /** One body, or one for each streamed chunk. */
  responses: Json[];
  /** Position of the scripted reply that was served. Absent past the end of the script. */
  reply?: number;
  /** What the reply asked for with `$from`, and no result held. */
  unresolved?: string[];
  /** Why a live model's answer says nothing about the runtimes. */
  voided?: string;
}

/** The journal also holds the calls that create and delete a context cache. They take no reply from the script. */
export const isCacheCall = ({ model }: Pick<ModelCall, 'model'>): boolean => model.includes('cachedContents');

/** Something that went wrong around a run, and that the runtime's behaviour may not account for. */
export interface Trouble {
  kind: 'slow' | 'relay' | 'gateway-fault' | 'gateway-connection' | 'endpoint' | 'service' | 'runtime';
  detail: string;
}

export interface Usage {
  modelCalls: number;
  promptTokens: number;
  outputTokens: number;
}

export interface PeerCall {
  turn: number;
  message: JsonObject;
  continuesTask: boolean;
  /** The pieces in which the peer answered. */
  chunks?: string[];
  /** What it said while it worked. */
  progress?: string;
  /** The metadata of its answer. */
  replyMetadata?: JsonObject;
}

export interface ServiceReply {
  status: number;
  headers: Record<string, string>;
  /** Text, or base 64 where `encoding` says so. */
  body: string;
  encoding?: 'base64';
}

/** A request that an agent's code sent to one of the case's services. */
export interface ServiceCall {
  turn: number;
  service: string;
  request: { method: string; path: string; query?: JsonObject; headers?: JsonObject; body?: Json; form?: JsonObject };
  /** The scripted reply that the model had last given in this turn. */
  after?: number;
  /** The route that fitted, such as `GET /parts/*`. Absent when none did. */
  route?: string;
  /** What a forwarded service answered. */
  reply?: ServiceReply;
}

export const nameOfRequest = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** One version of an artifact, as the runtime's own service stored it. */
export interface StoredArtifact {
  name: string;
  version: number;
  /** Absent for one under `user:`. */
  session?: string;
  /** Its media type, its text or digest, and its metadata. */
  content: JsonObject;
}

/** What a surface saw of one run. */
export interface Conversation {
  /** Set when the agent never got as far as the first query. */
  loadError?: string;
  /** One entry for each turn that was started. */
  turns: ObservedTurn[];
  session?: JsonObject;
}

/**
 * What happened in one run of one side, as plain data. It holds no judgement, and all that judging needs. Only one that
 * is made from a bare session lacks its runtime and version.
 */
export interface Observation extends Conversation, Partial<RuntimeVersion> {
  via: Surface;
  /** The state that the session started with. */
  initialState?: JsonObject;
  /** Sent with each A2A request. */
  metadata?: JsonObject;
  /** Set when the A2A client asked for adk-python's newer executor. */
  a2aExecutor?: 'new';
  /** Absent when the agent does not load. */
  outline?: Outline;
  modelCalls: ModelCall[];
  peerCalls: PeerCall[];
  /** Absent where they could not be read. */
  artifacts?: StoredArtifact[];
  /** With a database: each table's columns, keys and indexes at the end, by its name. */
  tables?: JsonObject;
  /** Set when the first turns ran on the runtime of one side. */
  handover?: Handover;
  troubles?: Trouble[];
  serviceCalls?: ServiceCall[];
  /** When the run began and ended, in milliseconds since 1970. */
  span?: [number, number];
  /** Further runs of the same side. They do not vote, and only show which values vary. */
  reruns?: Observation[];
  /** Set for a baseline's, in which labels already stand for the volatile values. */
  saved?: boolean;
}
