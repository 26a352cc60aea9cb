import { asList, asObject, asText, type JsonObject } from '../core/json.ts';
import type { PinSide } from '../core/known-entry.ts';
import { type Both, both, type Language, type RuntimeVersion } from '../core/sides.ts';

/** How two runtimes stand to each other. Its own direction is adk-python first, or else the older version first. */
export interface Pairing {
  mixed: boolean;
  reversed: boolean;
}

export function pairingOf({ reference, candidate }: Both<RuntimeVersion>): Pairing {
  const mixed = reference.runtime !== candidate.runtime;
  return {
    mixed,
    reversed: mixed
      ? reference.runtime === 'js'
      : reference.version.localeCompare(candidate.version, 'en', { numeric: true }) > 0,
  };
}

/** The keys under which a pin holds the reference's value and the candidate's. */
export function pinSidesOf(runtimes: Both<RuntimeVersion>): Both<PinSide> {
  const { mixed, reversed } = pairingOf(runtimes);
  const sides: Both<PinSide> = mixed
    ? { reference: 'py', candidate: 'js' }
    : { reference: 'older', candidate: 'newer' };
  return reversed ? swapSides(sides) : sides;
}

export function swapSides<Value extends Partial<Both<unknown>>>(value: Value): Value {
  return { ...value, reference: value.candidate, candidate: value.reference };
}

/** A saved session does not name its runtime. Two that are not plainly of one language are taken as a mixed pair. */
export function pairingOfSessions(sessions: Both<JsonObject>): Pairing {
  const { reference, candidate } = both((side) => languageOf(sessions[side]));
  const mixed = reference === undefined || reference !== candidate;
  return { mixed, reversed: mixed && (reference === 'js' || candidate === 'py') };
}

function languageOf(session: JsonObject): Language | undefined {
  const events = asList(session.events).map(asObject);
  const paths = events.flatMap((event) => asObject(event.nodeInfo ?? event.node_info).path ?? []).map(asText);
  if (paths.some((path) => path === '' || /^[^./]*@/.test(path))) return 'py';
  if (paths.length > 0) return 'js';
  // adk-python counts seconds, and adk-js milliseconds.
  const time = events.find(({ timestamp }) => typeof timestamp === 'number')?.timestamp;
  return time === undefined ? undefined : Number(time) > 1e11 ? 'js' : 'py';
}
