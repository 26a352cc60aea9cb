import { CONFIRMATION_CALL, CREDENTIAL_CALL } from '../core/framework-calls.ts';
import { asList, asObject, asText, type JsonObject } from '../core/json.ts';
import { partsOf } from '../trace/event-facts.ts';
import { respell } from '../trace/spelling.ts';
import { callsIn, isSameCall, responsesIn } from './calls.ts';

// Nothing is sorted: clocks differ between machines, and people move turns on purpose.
const FIX = 'The case keeps the order of the file, so check it.';

export interface Stamp {
  /** How a warning names the event or turn. */
  name: string;
  time: number;
  branch?: string;
}

/** Names the first stamp that is older than the one before it. Branches run at once, so each keeps its own time. */
export function timeWarning(stamps: Stamp[]): string[] {
  const latest = new Map<string, Stamp>();
  // ADK writes 0 for a time that it does not know.
  for (const stamp of stamps.filter(({ time }) => time > 0)) {
    const { branch = '' } = stamp;
    const before = [latest.get(branch), latest.get('')].find((each) => each && each.time > stamp.time);
    if (before) return [`The recording is out of order: ${stamp.name} has an earlier time than ${before.name}. ${FIX}`];
    latest.set(branch, stamp);
  }
  return [];
}

export function stampsOf(session: JsonObject): Stamp[] {
  return asList(session.events).flatMap((saved, index) => {
    const event = respell(asObject(saved));
    // adk-python saves these requests ahead of the tool's result, which it stamped first. A streamed reply is stamped
    // before its pieces.
    const isRequest = callsIn(event).some(({ name }) => name === CONFIRMATION_CALL || name === CREDENTIAL_CALL);
    if (isRequest || event.partial || partsOf(event).length === 0) return [];
    return { name: `event ${index + 1}`, time: Number(asObject(saved).timestamp), branch: asText(event.branch) };
  });
}

/** Names the first response that stands before its call. */
export function earlyResponseWarning(events: JsonObject[]): string[] {
  const calls = events.flatMap((event, position) => callsIn(event).map((call) => ({ call, position })));
  const early = events.flatMap((event, position) =>
    responsesIn(event).filter(
      (response) => (calls.find(({ call }) => isSameCall(call, response))?.position ?? 0) > position,
    ),
  );
  return early
    .slice(0, 1)
    .map(({ name }) => `The recording is out of order: a response to "${asText(name)}" stands before its call. ${FIX}`);
}
