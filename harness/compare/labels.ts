import { type Json, mapStrings } from '../core/json.ts';
import { SIDES } from '../core/sides.ts';
import type { Step } from '../trace/trace.ts';
import type { Row } from './sequence.ts';
import { isPair } from './sequence.ts';

const LABEL = /‹[^‹›#]*#\d+›/g;

/** Call labels are numbered per side, so they can be compared only after alignment. */
export const withoutLabels = (text: string): string => (text.includes('›') ? text.replace(LABEL, '‹call›') : text);

export const labelsIn = (text: string): string[] => text.match(LABEL) ?? [];

/** Returns a function that gives the candidate's calls the labels of their counterparts in the reference. */
export function relabeller(rows: Row<Step>[]): (value: Json) => Json {
  // What clients were sent may pair up otherwise than the session, which alone decides.
  const calls = rows.filter((row) => SIDES.some((side) => row[side]?.kind === 'call' && !row[side].outside));
  const taken = new Set(calls.map(({ reference }) => reference?.call));
  const renamed = new Map<string, string>();
  const settled = new Set<string>();
  for (const { reference, candidate } of [...calls.filter(isPair), ...calls]) {
    // A question may be asked again under its first id.
    if (!candidate?.call || settled.has(candidate.call)) continue;
    settled.add(candidate.call);
    if (candidate.call === reference?.call) continue;
    if (reference?.call) renamed.set(candidate.call, reference.call);
    else if (taken.has(candidate.call)) renamed.set(candidate.call, candidate.call.replace('›', ', extra›'));
  }
  if (renamed.size === 0) return (value) => value;
  return (value) => mapStrings(value, (text) => text.replace(LABEL, (label) => renamed.get(label) ?? label));
}
