import { sameJson } from '../../core/json.ts';
import { SIDES } from '../../core/sides.ts';
import type { Step } from '../../trace/trace.ts';
import type { TurnRow } from '../alignment.ts';
import type { Located } from '../difference.ts';
import type { Context, Dimension } from '../dimension.ts';
import { isPair } from '../sequence.ts';

export const content: Dimension = {
  name: 'content',
  owns: ({ kind }) => kind === 'text' || kind === 'thought' || kind === 'media',
  isWording: (_change, { kind, author }, mode) => mode === 'loose' && kind !== 'media' && author !== 'user',
  mayLack: (step, turn, mode) =>
    step.kind === 'thought' || (mode === 'loose' && step.kind === 'text' && isRemark(step, turn)),
  compare: compareSplitting,
};

const speechByTurn = new WeakMap<TurnRow, { answers: Set<string>; beforeCalls: Set<Step> }>();

/** A live model may say something on its way to a call, or answer in two goes, without deciding anything differently. */
function isRemark(step: Step, turn: TurnRow): boolean {
  let speech = speechByTurn.get(turn);
  if (!speech) {
    speech = { answers: new Set(), beforeCalls: new Set() };
    speechByTurn.set(turn, speech);
    for (const side of SIDES) {
      const steps = turn[side]?.steps ?? [];
      const callEvents = new Set(steps.filter(({ kind }) => kind === 'call').map(({ event }) => event));
      for (const text of steps.filter(({ kind }) => kind === 'text')) {
        if (callEvents.has(text.lastEvent)) speech.beforeCalls.add(text);
        else speech.answers.add(`${side} ${text.author}`);
      }
    }
  }
  const { answers, beforeCalls } = speech;
  return (
    step.author !== 'user' && (beforeCalls.has(step) || SIDES.every((side) => answers.has(`${side} ${step.author}`)))
  );
}

function compareSplitting({ alignment }: Context): Located[] {
  return alignment.turns.flatMap(({ index: turn, rows }) =>
    rows
      .filter(isPair)
      .filter(
        ({ reference, candidate }) =>
          reference.value === candidate.value && !sameJson(reference.pieces, candidate.pieces),
      )
      .map(({ reference, candidate }) => ({
        dimension: 'content',
        severity: 'cosmetic',
        kind: 'text splitting',
        subject: reference.author,
        path: `${reference.path}/@pieces`,
        turn,
        about: { steps: { reference, candidate } },
        reference: reference.pieces ?? [reference.value],
        candidate: candidate.pieces ?? [candidate.value],
      })),
  );
}
