import type { Parts } from '../../core/case.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import type { RunContext } from '../surface.ts';
import type { ApiClient, SessionKey } from './api-client.ts';

export interface FunctionResponse {
  id: string;
  name: string;
  response: JsonObject;
}

/** What the user sends in one turn: text, other parts, or responses to pending calls. */
export type Message = string | Parts | FunctionResponse[];

/** Whose conversation it is, and the state that it starts with. */
export interface Opening {
  user: string;
  state: JsonObject;
}

/** One conversation with the server, and so one session. */
export interface Dialogue {
  session: SessionKey;
  /** Passes on whatever is streamed back. Throws TurnFailed when the server reports a failure. */
  send(message: Message, onStreamed: (item: Json) => void): Promise<void>;
}

/** A way to talk to a running `api_server`. */
export interface Protocol {
  a2a?: boolean;
  open(client: ApiClient, context: RunContext, opening: Opening): Promise<Dialogue>;
}
