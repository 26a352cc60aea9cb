import { CONFIRMATION_CALL, CREDENTIAL_CALL, TRANSFER_TOOL } from '../../core/framework-calls.ts';
import { asObject, type JsonObject, sameJson } from '../../core/json.ts';
import { partsOf } from '../../trace/event-facts.ts';
import { callsIn, gatedCall, isSameCall } from '../calls.ts';
import { transferTarget } from '../replies.ts';
import type { Invocation, Remark } from './conversation.ts';

/** What the agents wrote in an invocation, as the events of a session. */
export function agentsEvents({ events, calls, remarks, final }: Invocation): JsonObject[] {
  if (events.length > 0) return withFinal(events, final);
  const spoken = remarks.filter(({ parts }) => parts.length > 0);
  return [...repliesOf(calls, spoken), final].filter((parts) => parts.length > 0).map(modelsEvent);
}

export const modelsEvent = (parts: JsonObject[]): JsonObject => ({ content: { role: 'model', parts } });

/** ADK empties the final response's event unless it holds a call. Other files leave that event out, or repeat it. */
function withFinal(events: JsonObject[], final: JsonObject[]): JsonObject[] {
  if (final.length === 0) return events;
  const event = modelsEvent(final);
  const isFinal = (each: JsonObject | undefined) => sameJson(partsOf(each ?? {}), final);
  if (callsIn(event).length > 0 && events.some(isFinal)) return events;
  const emptied = events.findLastIndex((each) => partsOf(each).length === 0);
  if (emptied >= 0) return events.with(emptied, { ...events[emptied], ...event });
  // Nothing says that the model did not write it.
  return isFinal(events.at(-1)) ? events : [...events, { ...event, assumedReply: true }];
}

/** A text by itself ends an agent's turn, so the remark of an agent that goes on has to travel with one of its calls. */
function repliesOf(calls: JsonObject[], remarks: Remark[]): JsonObject[][] {
  const batches = inBatches(calls);
  const targets = batches.map((batch) => {
    const transfer = batch.find(({ name }) => name === TRANSFER_TOOL);
    return transfer && transferTarget(asObject(transfer.args));
  });
  // The file names no first agent. If that one spoke before it transferred, it has the first remark.
  const firstTarget = targets.find(Boolean);
  const first = firstTarget && remarks[0]?.author !== firstTarget ? remarks[0]?.author : undefined;
  const callers = batches.map((_, index) => targets.slice(0, index).findLast(Boolean) ?? first);
  const remarksAt = (index: number) =>
    remarks.filter(({ author }) => callers.lastIndexOf(author) === index).map(({ parts }) => parts);
  return [
    ...batches.map((batch, index) => [...remarksAt(index).flat(), ...batch.map((functionCall) => ({ functionCall }))]),
    ...remarksAt(-1),
  ];
}

/** One call to a reply. But a gated call ends the turn, so the calls between it and its request were made with it. */
function inBatches(calls: JsonObject[]): JsonObject[][] {
  const batches: JsonObject[][] = [];
  for (const [index, call] of calls.entries()) {
    const last = batches.at(-1);
    const gated = calls.slice(index).flatMap((each) => (each.name === CONFIRMATION_CALL ? [gatedCall(each)] : []));
    const waits = last?.some((each) =>
      gated.some((meant) => isSameCall(each, meant) && sameJson(each.args ?? {}, meant.args ?? {})),
    );
    const isRequest = call.name === CONFIRMATION_CALL || call.name === CREDENTIAL_CALL;
    if (last && waits && !isRequest) last.push(call);
    else batches.push([call]);
  }
  return batches;
}
