import type { Reply } from '../core/case.ts';
import type { Json, JsonObject } from '../core/json.ts';
import type { ModelCall } from '../core/observation.ts';

export interface ModelRequest {
  turn: number;
  body: JsonObject;
  streaming: boolean;
  /** Aborted when the run ends. */
  signal: AbortSignal;
}

export type ModelAnswer = Pick<ModelCall, 'status' | 'responses' | 'reply' | 'voided' | 'unresolved'> &
  Pick<Reply, 'interaction'>;

/** What stands behind the gateway for one run. */
export type Model = (request: ModelRequest) => Promise<ModelAnswer>;

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  500: 'INTERNAL',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
};

export function geminiError(code: number, message: string): Json {
  return { error: { code, message, status: STATUS_NAMES[code] ?? 'UNKNOWN' } };
}
