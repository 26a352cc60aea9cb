import { asList, asObject, asText, type JsonObject, valueAt } from '../core/json.ts';
import type { PeerCall } from '../core/observation.ts';
import type { Ids } from './ids.ts';
import type { Fact } from './trace.ts';

/** A2A 1.0 writes `TASK_STATE_INPUT_REQUIRED` where 0.3 writes `input-required`. */
export const respellTaskState = (state: string): string =>
  state
    .replace(/^TASK_STATE_/, '')
    .toLowerCase()
    .replaceAll('_', '-');

/** The state of a peer's task, as a RemoteA2aAgent saved it. */
export function savedTaskState(event: JsonObject): string | undefined {
  return respellTaskState(asText(valueAt(event, ['customMetadata', 'a2a:response', 'status', 'state']))) || undefined;
}

export function factOfPeerCall(call: PeerCall, earlier: PeerCall[], ids: Ids): Fact {
  const { message, continuesTask, chunks, progress, replyMetadata } = call;
  const parts = asList(message.parts)
    .map(asObject)
    .map((part) => part.text ?? part.data ?? part.file ?? null);
  const { contextId, role, metadata = {} } = message;
  // An earlier message that named no context was given one, which only the peer's answer holds.
  const isNew = earlier.every((each) => each.message.contextId !== undefined && each.message.contextId !== contextId);
  const context = contextId === undefined ? 'none' : isNew ? 'new' : 'same';
  return {
    kind: 'peer-request',
    name: '',
    value: { task: continuesTask ? 'same' : 'new', parts },
    details: {
      context,
      role,
      metadata: ids.inValue(metadata),
      ...(chunks && { chunks }),
      ...(progress && { progress }),
      ...(replyMetadata && { replyMetadata }),
    },
  };
}
