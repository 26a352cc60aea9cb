import { align } from '../compare/alignment.ts';
import { type Difference, isStructural } from '../compare/difference.ts';
import { labelOf } from '../compare/steps.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import { type Pairing, swapSides } from '../known/pairing.ts';
import type { Step, Trace, Turn } from '../trace/trace.ts';
import type { TranscriptCell, TranscriptRow } from './results.ts';

/** The two runs side by side, with the rows marked at which they differ. */
export function transcriptOf(traces: Both<Trace>, differences: Difference[], { reversed }: Pairing): TranscriptRow[] {
  const marks = new Map<string, TranscriptRow['differs']>();
  for (const difference of differences.toSorted((a, b) => Number(isStructural(a)) - Number(isStructural(b)))) {
    const segments = difference.path.split('/');
    for (let length = 4; length <= segments.length; length++)
      marks.set(segments.slice(0, length).join('/'), difference.severity);
  }

  const rows = align(reversed ? swapSides(traces) : traces).turns.flatMap((turn): TranscriptRow[] => {
    const steps = turn.rows.flatMap((row): TranscriptRow[] => {
      const step = row.reference ?? row.candidate;
      if (!step || step.kind === 'field') return [];
      const lone = SIDES.every((side) => traces[side].hasSession) && !(row.reference && row.candidate);
      return [
        {
          turn: turn.index,
          ...both((side) => cellOf(row[side])),
          differs: marks.get(step.path) ?? (lone ? 'structural' : undefined),
        },
      ];
    });
    if (SIDES.every((side) => (turn[side]?.outcome ?? 'completed') === 'completed')) return steps;
    return [
      ...steps,
      {
        turn: turn.index,
        ...both((side) => outcomeCell(turn[side])),
        differs: marks.get(`/turns/${turn.index}/outcome`),
      },
    ];
  });
  return reversed ? rows.map(swapSides) : rows;
}

function cellOf(step: Step | undefined): TranscriptCell | undefined {
  if (!step) return undefined;
  return { author: step.author || step.branch, label: labelOf(step), value: step.value };
}

function outcomeCell(turn: Turn | undefined): TranscriptCell | undefined {
  return turn && { author: '(run)', label: turn.outcome, value: turn.detail ?? '' };
}
