import type {
  A2aExecutor,
  Answer,
  McpTool,
  PeerScript,
  Reply,
  ReplyContent,
  Route,
  RouteRequest,
  STORES,
  Surface,
} from '../core/case.ts';
import type { Json, JsonObject } from '../core/json.ts';
import type { RuleName } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';

type Rules = Partial<Record<RuleName, Json>>;
type QueryInput =
  | string
  | Answer
  | readonly Answer[]
  | { text: string; stateDelta?: JsonObject }
  | { parts: readonly (string | JsonObject)[]; stateDelta?: JsonObject }
  | { fresh: string | readonly string[]; user?: string; state?: JsonObject }
  | RouteRequest
  | { handoverFrom: Side }
  | { rewind: number };
type ReplyInput = string | (Omit<Reply, 'chunks'> & { chunks?: readonly (string | ReplyContent)[] });

type ComparedHeaders = { requestHeaders?: readonly string[] };
type RouteInput = { request: string } & ComparedHeaders & Partial<Pick<Route, 'status' | 'headers' | 'body'>>;

/** What a case file holds, for one surface. docs/writing-cases.md explains each key. */
export interface CaseInput {
  /** The name under which pins of known differences find the case. */
  id?: string;
  about?: string;
  /** The name of a pair under `agents/`, or paths from the suite folder. By default, that of parity.yaml. */
  agent?: string | { py?: string; ts?: string } | { reference?: string; candidate: string };
  sample?: string;
  via?: Surface;
  streaming?: boolean;
  metadata?: JsonObject;
  a2aExecutor?: A2aExecutor;
  scripted?: boolean;
  env?: readonly string[] | Record<string, string | null>;
  envFile?: string;
  rename?: Record<string, string>;
  volatile?: readonly string[];
  accept?: Record<string, string>;
  services?: Record<string, readonly RouteInput[] | ({ forward: string } & ComparedHeaders)>;
  state?: JsonObject;
  store?: (typeof STORES)[number];
  /** What the user sends, one entry for each turn. */
  queries: readonly QueryInput[];
  /** The scripted replies. The first unused one that fits is served. */
  model?: readonly ReplyInput[];
  peer?: Pick<PeerScript, 'replies'> & Partial<PeerScript>;
  mcp?: readonly McpTool[];
  expect?: Rules & { turns?: Record<number, Rules> };
}
