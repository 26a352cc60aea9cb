import type { Json, JsonObject } from './json.ts';
import type { Language, Side } from './sides.ts';

export const SURFACES = ['run', 'server', 'a2a', 'ag-ui'] as const;
export type Surface = (typeof SURFACES)[number];

/** adk-python's A2A server has both, and a client's header picks one. */
export const A2A_EXECUTORS = ['legacy', 'new'] as const;
export type A2aExecutor = (typeof A2A_EXECUTORS)[number];

/** A response to a pending call. Exactly one of `approve`, `reject` and `answer` names it. */
export interface Answer {
  approve?: string;
  reject?: string;
  answer?: string;
  with?: JsonObject;
  /** Picks among calls of one name, by their arguments or by their position from 1. */
  args?: JsonObject;
  nth?: number;
}

/** A message that is more than text. */
export interface Parts {
  /** Gemini parts. A file has been read into `inlineData`. */
  parts: JsonObject[];
  stateDelta?: JsonObject;
}

/** Texts that each open a new conversation at the same moment. By default with the case's user and state. */
export interface Fresh {
  fresh: string[];
  user?: string;
  state?: JsonObject;
}

/** A request to any route of the server, such as `GET /apps/{app}/users/{user}/sessions`. */
export interface RouteRequest {
  request: string;
  body?: Json;
}

/** What happens in one turn. A list holds answers that are sent together, and `rewind` returns to before an earlier turn. */
export type Query = string | Answer[] | Parts | Fresh | RouteRequest | { rewind: number };

export const STORES = ['memory', 'postgres'] as const;

/** Both sides run the first turns on one side's runtime, and then continue on their own. */
export interface Handover {
  from: Side;
  /** How many turns that is. */
  after: number;
}

export interface Call {
  call: string;
  args?: JsonObject;
}

/** What the scripted model sends back. */
export interface ReplyContent extends Partial<Call> {
  text?: string;
  calls?: Call[];
  transfer?: string;
  parts?: JsonObject[];
  /** The thought signature of one part. */
  signature?: string;
  /** Which part has the signature, counted from 1. By default the last. */
  signed?: number;
  /** Fields of Gemini's `usageMetadata`, or `false` for a reply without token counts. */
  usage?: JsonObject | false;
  /** Gemini's verdict on the prompt. Without content beside it, the reply has no candidates. */
  promptFeedback?: JsonObject;
  /** Further fields of the Gemini candidate, such as `finishReason` or `groundingMetadata`. */
  candidate?: JsonObject;
}

export interface Reply extends ReplyContent {
  /** Streamed one by one, or joined for a request that does not stream. An empty one holds only token counts. */
  chunks?: ReplyContent[];
  /** For the Interactions API: fields that replace the interaction's, and under `events` those of its stream. */
  interaction?: JsonObject;
  http?: number;
  delay?: number;
  when?: string;
  /** Limits the reply to requests whose last message holds this text. */
  asked?: string;
  /** Counted from 1. */
  turn?: number;
}

export const TASK_STATES = [
  'submitted',
  'working',
  'input-required',
  'auth-required',
  'completed',
  'failed',
  'canceled',
  'rejected',
] as const;

export interface PeerScript {
  streaming: boolean;
  replies: PeerReply[];
}

export interface PeerReply {
  /** Without one, the reply is a message that belongs to no task. */
  state?: (typeof TASK_STATES)[number];
  text?: string;
  /** Raw A2A parts, which follow the text. */
  parts?: JsonObject[];
  /** Pieces of one artifact, sent before the state. */
  chunks?: string[];
  /** The message of the `working` status. */
  progress?: string;
  /** The role of the reply's message. By default `agent`. */
  role?: 'agent' | 'user';
  metadata?: JsonObject;
}

export interface McpTool {
  name: string;
  description: string;
  /** A JSON Schema, which is listed as it is written. By default the tool takes no arguments. */
  inputSchema?: JsonObject;
  resourceUri?: string;
  text: string;
  isError?: boolean;
  /** Makes it a resource, whose content is the text, instead of a tool. */
  resource?: boolean;
}

/** Rule name to expected value. `turns` holds rules for single turns, counted from 1. */
export interface Expectations {
  [rule: string]: Json | undefined;
}

export interface Route {
  method: string;
  /** `*` stands for one segment or a part of it, and `**` for any number. */
  path: string;
  status: number;
  headers?: Record<string, string>;
  body?: Json;
  /** The headers of a request that are compared. */
  requestHeaders?: string[];
}

/** An HTTP backend: scripted routes, or the address of a real one. */
export type Service = Route[] | { forward: string; requestHeaders?: string[] };

export interface Case {
  id: string;
  /** Absent for a case that was given to the library as data. */
  file?: string;
  about?: string;
  sample?: string;
  agent: { name: string; paths: Partial<Record<Language | Side, string>> };
  via: Surface;
  streaming: boolean;
  /** Set when the case makes sense only with its scripted model. */
  scripted?: boolean;
  /** Names of variables that the agent needs. */
  env: string[];
  /** Variables with their values. */
  variables?: Record<string, string>;
  /** The variables of a .env file. All others win over them. */
  envFile?: { file: string; variables: Record<string, string> };
  /** The candidate's names, by the reference's. */
  rename?: Record<string, string>;
  /** Keys whose values are masked. */
  volatile?: string[];
  /** By the id of a framework difference, why this case itself accepts it. */
  accept?: Record<string, string>;
  /** By the variable that holds each one's address. */
  services?: Record<string, Service>;
  /** Sent with each A2A request. */
  metadata?: JsonObject;
  /** Set when the A2A client asks for adk-python's newer executor. */
  a2aExecutor?: 'new';
  state: JsonObject;
  queries: Query[];
  /** Absent when sessions are kept in memory. */
  store?: 'postgres';
  handover?: Handover;
  model: Reply[];
  peer?: PeerScript;
  mcp?: McpTool[];
  expect: Expectations;
}

export const familyOf = (caseId: string): string =>
  caseId.includes('/') ? caseId.split('/', 1).join('') : '(top level)';

/** A case file that could not be read. The other cases still run. */
export interface UnreadableCase {
  id: string;
  file: string;
  problem: string;
}

export const isReadable = (entry: Case | UnreadableCase): entry is Case => !('problem' in entry);

export const agentPathOf = ({ agent: { paths } }: Case, side: Side, language: Language): string | undefined =>
  paths[side] ?? paths[language];

/** Whether the case compares an old agent with a new one, in one language. */
export const hasTwoAgents = ({ agent }: Case): boolean => agent.paths.candidate !== undefined;
