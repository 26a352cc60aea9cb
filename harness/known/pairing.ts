import { asList, asObject, asText, type JsonObject } from '../core/json.ts';
import type { PinSide } from '../core/known-entry.ts';
import type { Side } from '../core/sides.ts';
import { type Both, both, type Language, PRODUCT_NAMES, type RuntimeVersion } from '../core/sides.ts';

/** How two runtimes stand to each other. Its own direction is adk-python first, or else the older version first. */
export interface Pairing {
  mixed: boolean;
  reversed: boolean;
  /** Where they are known. */
  languages: Partial<Both<Language>>;
  /** What a title calls each side. */
  names: Both<string>;
}

export function pairingOf(runtimes: Both<RuntimeVersion>): Pairing {
  const { reference, candidate } = runtimes;
  const mixed = reference.runtime !== candidate.runtime;
  const nameOf = (side: Side) => {
    const { runtime, version } = runtimes[side];
    if (mixed) return PRODUCT_NAMES[runtime];
    return reference.version === candidate.version ? `the ${side}` : `${PRODUCT_NAMES[runtime]} ${version}`;
  };
  return {
    mixed,
    languages: both((side) => runtimes[side].runtime),
    names: both(nameOf),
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
  const names =
    mixed && reference && candidate
      ? { reference: PRODUCT_NAMES[reference], candidate: PRODUCT_NAMES[candidate] }
      : { reference: 'the first session', candidate: 'the second session' };
  const reversed = mixed && (reference === 'js' || candidate === 'py');
  return { mixed, reversed, languages: { reference, candidate }, names };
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
