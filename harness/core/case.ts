import type { Json, JsonObject } from './json.ts';
import type { Language } from './sides.ts';

export const SURFACES = ['run'] as const;
export type Surface = (typeof SURFACES)[number];

export type Query = string;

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
  /** Further fields of the Gemini candidate, such as `finishReason` or `groundingMetadata`. */
  candidate?: JsonObject;
}

export interface Reply extends ReplyContent {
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
  replies: { state: (typeof TASK_STATES)[number]; text?: string }[];
}

/** Rule name to expected value. `turns` holds rules for single turns, counted from 1. */
export interface Expectations {
  [rule: string]: Json | undefined;
}

export interface Case {
  id: string;
  file: string;
  about?: string;
  sample?: string;
  agent: { name: string; paths: Partial<Record<Language, string>> };
  via: Surface;
  state: JsonObject;
  queries: Query[];
  model: Reply[];
  peer?: PeerScript;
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
