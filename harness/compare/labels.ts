import { type Json, mapStrings } from '../core/json.ts';
import type { Step } from '../trace/trace.ts';
import type { Row } from './sequence.ts';

const LABEL = /‹[^‹›#]*#\d+›/g;

/** Call labels are numbered per side, so they can be compared only after alignment. */
export const withoutLabels = (text: string): string => (text.includes('›') ? text.replace(LABEL, '‹call›') : text);

/** Returns a function that gives the candidate's calls the labels of their counterparts in the reference. */
export function relabeller(rows: Row<Step>[]): (value: Json) => Json {
  const calls = rows.filter(({ reference, candidate }) => (reference ?? candidate)?.kind === 'call');
  const taken = new Set(calls.map(({ reference }) => reference?.call));
  const renamed = new Map<string, string>();
  for (const { reference, candidate } of calls) {
    if (!candidate?.call || candidate.call === reference?.call) continue;
    if (reference?.call) renamed.set(candidate.call, reference.call);
    else if (taken.has(candidate.call)) renamed.set(candidate.call, candidate.call.replace('›', ', extra›'));
  }
  if (renamed.size === 0) return (value) => value;
  return (value) => mapStrings(value, (text) => text.replace(LABEL, (label) => renamed.get(label) ?? label));
}
