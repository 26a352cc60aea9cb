import { align } from '../compare/alignment.ts';
import { isPair } from '../compare/sequence.ts';
import type { Json } from '../core/json.ts';
import { mapStrings, valueAt } from '../core/json.ts';
import { counter, unique } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';
import { both, SIDES } from '../core/sides.ts';
import { NUMBERED_LABEL } from '../core/volatile-labels.ts';
import { resettled } from '../trace/rewrite.ts';
import type { Trace } from '../trace/trace.ts';

type Numbers = Map<string, number>;

/**
 * Each side numbered its labels by itself. This gives those that stand in the same place the same number, so that a side
 * which reuses a value differs from one which makes a new one.
 */
export function withLabelsBound(traces: Both<Trace>): Both<Trace> {
  const inSteps = both((side) => traces[side].turns.map(({ steps }) => steps.map(({ name, value }) => [name, value])));
  const own = both((side) => unique(variablesIn([inSteps[side], traces[side]])));
  if (SIDES.every((side) => own[side].length === 0)) return traces;

  const numbers = both((): Numbers => new Map());
  const occurrence = counter();
  const bind = (ours: string[], theirs: string[]) => {
    for (const variable of ours.filter((each) => !numbers.reference.has(each))) {
      const partner = theirs.find((each) => !numbers.candidate.has(each) && kindOf(each) === kindOf(variable));
      if (partner === undefined || numbers.reference.has(variable)) continue;
      const number = occurrence(kindOf(variable)) + 1;
      numbers.reference.set(variable, number);
      numbers.candidate.set(partner, number);
    }
  };
  const paired = pairedValues(traces);
  for (const pair of paired)
    for (const [ours, theirs] of pairedLeaves(pair.reference, pair.candidate))
      bind(variablesIn(ours), variablesIn(theirs));
  // A known difference may have put the value in another place.
  for (const pair of paired) bind(variablesIn(pair.reference), variablesIn(pair.candidate));
  bind(own.reference, own.candidate);
  return both((side) => {
    for (const variable of own[side])
      if (!numbers[side].has(variable)) numbers[side].set(variable, occurrence(kindOf(variable)) + 1);
    return renumbered(traces[side], numbers[side]);
  });
}

const variablesIn = (value: unknown): string[] =>
  [...JSON.stringify(value ?? null).matchAll(NUMBERED_LABEL)].map(([, kind, , number]) => `${kind}#${number}`);

const kindOf = (variable: string): string => variable.replace(/#.*/, '');

function pairedValues(traces: Both<Trace>): Both<Json>[] {
  const { turns, requests } = align(traces);
  return [
    ...turns
      .flatMap(({ rows }) => rows.filter(isPair))
      .map((pair) => both((side) => [pair[side].value, pair[side].details ?? null])),
    ...requests.flatMap(({ reference, candidate }) =>
      reference && candidate ? [{ reference: reference.instruction, candidate: candidate.instruction }] : [],
    ),
  ];
}

function pairedLeaves(ours: Json | undefined, theirs: Json | undefined): [string, string][] {
  if (typeof ours === 'string') return typeof theirs === 'string' && ours.includes('‹') ? [[ours, theirs]] : [];
  if (typeof ours !== 'object' || ours === null) return [];
  return Object.keys(ours)
    .sort()
    .flatMap((key) => pairedLeaves(valueAt(ours, [key]), valueAt(theirs, [key])));
}

function renumbered(trace: Trace, numbers: Numbers): Trace {
  const inText = (text: string) =>
    text.replace(
      NUMBERED_LABEL,
      (_, kind: string, asText = '', number = '') => `‹${kind}${asText}#${numbers.get(`${kind}#${number}`)}›`,
    );
  const copy = mapStrings(trace as unknown as Json, inText) as unknown as Trace;
  return { ...copy, turns: copy.turns.map((turn, index) => ({ ...turn, steps: resettled(turn.steps, index) })) };
}
