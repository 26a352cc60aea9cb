import type { Handover, Surface } from '../core/case.ts';
import type { Json, JsonObject } from '../core/json.ts';
import type { Outcome } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import type { Position } from '../core/position.ts';

export type StepKind =
  | 'text'
  | 'thought'
  | 'media'
  | 'call'
  | 'result'
  | 'output'
  | 'route'
  | 'transfer'
  | 'confirmation'
  | 'widget'
  | 'state'
  | 'artifact'
  | 'error'
  | 'task-state'
  | 'task-update'
  | 'peer-request'
  | 'service-request'
  | 'response'
  | 'run-end'
  | 'ui-event'
  | 'delivery'
  | 'signal'
  | 'action'
  | 'empty'
  | 'field';

/** One thing that a message holds or an event does. */
export interface Fact {
  kind: StepKind;
  /** The tool, key, widget or field that it is about. Empty when there is none. */
  name: string;
  value: Json;
  /** What else is known of it, such as an artifact's content. A key is compared where both sides have it. */
  details?: JsonObject;
  /** What the run had, where a recogniser has given it the other side's spelling. */
  recordedValue?: Json;
  /** Set when it was saved with the answer to a request past the end of the script, as a callback's write is. */
  isPastScript?: boolean;
}

/** A fact at its place in a session. Comparing these, not whole events, keeps one difference from hiding another. */
export interface Step extends Fact {
  author: string;
  /** Steps of unrelated branches run concurrently. */
  branch: string;
  /** The workflow node, as `outer/inner@2`. */
  node: string;
  /** Whether the node says no more than the author does, as adk-python's paths outside workflows do. */
  nodeIsImplied: boolean;
  role?: string;
  /** For text whose pieces have different roles: all of them, such as `model, then user`. */
  roles?: string;
  /** The label of the call that this step makes or answers. */
  call?: string;
  longRunning?: boolean;
  /** Set when its event names no invocation, though others of the turn do. */
  lacksInvocation?: boolean;
  /** The event that holds it, counted within the turn. Joined text ends in a later one. */
  event: number;
  lastEvent: number;
  /** For text, the pieces that it was joined from. */
  pieces?: string[];
  /** Set for what was observed outside the session: where it was sent. */
  outside?: Surface | 'peer' | 'service' | 'route';
  /** For a request to a service: the route that fitted, and the scripted reply that came before it. */
  sent?: { route: string | null; after?: number };
  /** Set when it was sent to a client, and repeats the session's step at its position. */
  isCopy?: boolean;
  position: Position;
  /** Free of session-wide indices, so that it stays the same however concurrent branches interleave. */
  path: string;
}

export interface Turn {
  outcome: Outcome;
  detail?: string;
  loggedCause?: string;
  steps: Step[];
  /** In a hand-over, the runtime that ran it, such as `py@2.17.1`. */
  runtime?: string;
  /** For a turn that opens new sessions: the state that they are created with. */
  seeded?: JsonObject;
  /** Their user, where the query names one. */
  user?: string;
  /** How many of the session's events belong to it. */
  eventCount: number;
  /** Absent when the session does not say. */
  continuesInvocation?: boolean;
  /** Just past its last step. */
  position: Position;
}

export interface HistoryItem extends Fact {
  role: string;
  /** The agent that is quoted, if the item is another agent's. */
  speaker?: string;
  signature?: string;
  /** Set when a call or result is sent with its id. */
  hasId?: boolean;
  /** Whether it shares a message with the call or result before it, which Gemini requires of parallel calls. */
  joined?: boolean;
}

/** The system instruction, with the frameworks' templates parsed into facts. */
export interface Instruction extends JsonObject {
  text: string;
  name?: string;
  description?: string;
}

export interface RequestTrace {
  turn: number;
  /** Position of the scripted reply that it got. */
  reply?: number;
  model: string;
  instruction: Instruction;
  /** The system instruction as it was sent, or the framework's own request for a summary. */
  wording: string;
  /** Declarations by tool name, in the order in which they were sent. */
  tools: JsonObject;
  config: JsonObject;
  history: HistoryItem[];
  /** The size of the prompt, as the answer reports it. */
  promptTokens?: number;
  status: number;
  /** Why Gemini would refuse it. */
  faults?: string[];
  streaming: boolean;
  /** The parts of the model's answer, chunk by chunk. Empty text is kept. */
  chunks: Fact[][];
  /** Set when the answer sends a call's arguments in pieces. */
  hasPartialArguments?: boolean;
  /** The agent that made it, where that can be told. */
  agent?: string;
  /** That of the step which holds its answer, or else of the step that came next. */
  position: Position;
  isAnswerSaved?: boolean;
}

/** One run in terms that belong to neither runtime. */
export interface Trace {
  /** Absent for a saved session by itself. */
  via?: Surface;
  outline?: Outline;
  initialState?: JsonObject;
  /** Sent with each A2A request. */
  metadata?: JsonObject;
  /** Set when the A2A client asked for adk-python's newer executor. */
  a2aExecutor?: 'new';
  turns: Turn[];
  /** False when the runtime saved no session, so that the turns have outcomes but no steps. */
  hasSession: boolean;
  state?: JsonObject;
  /** The content of each stored artifact, by name and version. Absent where they could not be read. */
  artifacts?: JsonObject;
  /** With a database: each table's columns, keys and indexes at the end, by its name. */
  tables?: JsonObject;
  handover?: Handover;
  requests: RequestTrace[];
}
