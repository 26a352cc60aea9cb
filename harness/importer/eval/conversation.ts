import type { JsonObject } from '../../core/json.ts';

/** One conversation of an eval file, whatever its form. All parts and events in it are respelled. */
export interface Conversation {
  id?: string;
  state?: JsonObject;
  invocations: Invocation[];
  /** Set when a model plays the user, so that there are no messages to replay. */
  simulated?: boolean;
}

export interface Invocation {
  time?: number;
  user: JsonObject[];
  /** What happened before the final response. A file has either `events`, or `calls` and `remarks`. */
  events: JsonObject[];
  calls: JsonObject[];
  remarks: Remark[];
  final: JsonObject[];
}

/** An intermediate response. */
export interface Remark {
  author: string;
  parts: JsonObject[];
}
