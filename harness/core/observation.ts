import type { Json, JsonObject } from './json.ts';

/** What the gateway answers once a script has no reply left that fits. */
export const SCRIPT_ENDED = '(script ended)';

export type Outcome = 'completed' | 'failed' | 'timed-out' | 'no-session';

export interface ObservedTurn {
  outcome: Outcome;
  /** The runtime's own words for a turn that did not complete. */
  detail?: string;
}

export interface ModelCall {
  turn: number;
  model: string;
  request: JsonObject;
  status: number;
  /** One body, or one for each streamed chunk. */
  responses: Json[];
  /** Position of the scripted reply that was served. Absent past the end of the script. */
  reply?: number;
}

export interface PeerCall {
  turn: number;
  message: JsonObject;
  continuesTask: boolean;
}

/** What a surface saw of one run. */
export interface Conversation {
  /** Set when the agent never got as far as the first query. */
  loadError?: string;
  /** One entry for each turn that was started. */
  turns: ObservedTurn[];
  session?: JsonObject;
}

/** What happened in one run of one side. It holds no judgement. */
export interface Observation extends Conversation {
  modelCalls: ModelCall[];
  peerCalls: PeerCall[];
}
