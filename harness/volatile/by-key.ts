import type { Json } from '../core/json.ts';
import { asObject, isObject, mapValues } from '../core/json.ts';
import { escapeRegExp } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';
import { both, opposite } from '../core/sides.ts';
import { AS_TEXT } from '../core/volatile-labels.ts';
import type { Fact, Trace } from '../trace/trace.ts';

const MIN_TELLING_LENGTH = 4;

/** Masks the values under the keys that a suite calls volatile, and their copies elsewhere. Their types still count. */
export function maskedByKey(traces: Both<Trace>, keys: readonly string[]): Both<Trace> {
  const masked = both((side) => {
    const found = new Map<string, string>();
    const label = (key: string, value: Json) => {
      const type = typeOf(value);
      if (typeof value !== 'object') found.set(String(value).replace(AS_TEXT, ''), `‹volatile ${key}: ${type}›`);
      return `‹volatile ${key}: ${type}›`;
    };
    const inValue = (value: Json, key = ''): Json => {
      if (keys.includes(key) && value !== null) return label(key, value);
      if (Array.isArray(value)) return value.map((item) => inValue(item));
      return isObject(value) ? mapValues(value, inValue) : value;
    };
    return { trace: withValues(traces[side], inValue), found };
  });
  return both((side) => {
    const theirs = JSON.stringify(traces[opposite(side)]);
    // A short value may be equal to another by chance, and so may one that the other side has too.
    const telling = [...masked[side].found].filter(
      ([value]) =>
        value.length >= MIN_TELLING_LENGTH &&
        !/^(true|false)$/.test(value) &&
        (value.includes('‹') || !theirs.includes(value)),
    );
    return telling.length > 0 ? withCopiesMasked(masked[side].trace, new Map(telling)) : masked[side].trace;
  });
}

function typeOf(value: Json): string {
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'map';
  // A baseline holds the value's label in its place.
  const [, kind] = /^‹(?:varying )?(number|decimal|epoch|flag)(?!.* as text)[^›]*›$/.exec(String(value)) ?? [];
  if (typeof value === 'boolean' || kind === 'flag') return 'flag';
  return typeof value === 'number' || kind ? 'number' : 'text';
}

function withCopiesMasked(trace: Trace, labels: Map<string, string>): Trace {
  const longestFirst = [...labels.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const copies = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  const inText = (text: string) => text.replace(copies, (found) => labels.get(found) ?? found);
  const inValue = (value: Json): Json => {
    if (typeof value === 'string') return inText(value.replaceAll(`${AS_TEXT}#`, '#'));
    if (typeof value === 'number') return labels.get(String(value)) ?? value;
    if (Array.isArray(value)) return value.map(inValue);
    return isObject(value) ? mapValues(value, inValue) : value;
  };
  const masked = withValues(trace, inValue);
  return {
    ...masked,
    requests: masked.requests.map((request) => ({
      ...request,
      wording: inText(request.wording),
      instruction: { ...request.instruction, text: inText(request.instruction.text) },
    })),
  };
}

/** `rewrite` gets a state key with its value. */
function withValues(trace: Trace, rewrite: (value: Json, key?: string) => Json): Trace {
  const inFact = <Own extends Fact>(fact: Own): Own => ({
    ...fact,
    value: rewrite(fact.value, fact.kind === 'state' ? fact.name : undefined),
  });
  return {
    ...trace,
    state: trace.state && asObject(rewrite(trace.state)),
    turns: trace.turns.map((turn) => ({ ...turn, steps: turn.steps.map(inFact) })),
    requests: trace.requests.map((request) => ({
      ...request,
      history: request.history.map(inFact),
      chunks: request.chunks.map((chunk) => chunk.map(inFact)),
    })),
  };
}
