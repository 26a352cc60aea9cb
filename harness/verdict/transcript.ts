import { align } from '../compare/alignment.ts';
import { type Difference, isStructural } from '../compare/difference.ts';
import { labelOf } from '../compare/steps.ts';
import { asList, asText } from '../core/json.ts';
import { groupBy, unique } from '../core/lists.ts';
import { type Both, both, SIDES, type Side } from '../core/sides.ts';
import { type Pairing, swapSides } from '../known/pairing.ts';
import { isOutside } from '../trace/steps.ts';
import type { Step, Trace, Turn } from '../trace/trace.ts';
import type { TranscriptCell, TranscriptRow } from './results.ts';

type Note = (difference: Difference, side: Side) => string;

const attribute: Note = (difference, side) => `${difference.kind}: ${difference[side] || 'none'}`;

/** By the kind of difference, for those that a row's author and value do not show. */
const NOTES: Record<string, Note> = {
  role: attribute,
  node: attribute,
  branch: attribute,
  'long running': (difference, side) => (difference[side] ? 'long-running' : 'not long-running'),
  grouping: (difference, side) => asText(difference[side]),
  'result pairing': (difference, side) => `answers ${difference[side]}`,
  order: (difference, side) => asList(difference[side]).join(' before '),
};

/** The two runs side by side, with the rows marked at which they differ. */
export function transcriptOf(traces: Both<Trace>, differences: Difference[], { reversed }: Pairing): TranscriptRow[] {
  const marks = new Map<string, TranscriptRow['differs']>();
  for (const difference of differences.toSorted((a, b) => Number(isStructural(a)) - Number(isStructural(b)))) {
    const segments = difference.path.split('/');
    for (let length = 4; length <= segments.length; length++)
      marks.set(segments.slice(0, length).join('/'), difference.severity);
  }

  const markAt = (path: string, otherwise?: 'structural'): Pick<TranscriptRow, 'differs' | 'path'> => {
    const differs = marks.get(path) ?? otherwise;
    return differs ? { differs, path } : {};
  };

  const attributes = groupBy(
    differences.filter(({ kind }) => Object.hasOwn(NOTES, kind)).map((each) => (reversed ? swapSides(each) : each)),
    ({ path }) => path.slice(0, path.lastIndexOf('/@')),
  );

  const rows = align(reversed ? swapSides(traces) : traces).turns.flatMap((turn): TranscriptRow[] => {
    const steps = turn.rows.flatMap((row): TranscriptRow[] => {
      const step = row.reference ?? row.candidate;
      if (!step || step.kind === 'field') return [];
      const lone = SIDES.every((side) => traces[side].hasSession) && !(row.reference && row.candidate);
      const own = (!lone && attributes.get(step.path)) || [];
      return [
        {
          turn: turn.index,
          ...both((side) => cellOf(row[side], unique(own.flatMap((each) => NOTES[each.kind]?.(each, side) ?? [])))),
          ...markAt(step.path, lone ? 'structural' : undefined),
        },
      ];
    });
    if (SIDES.every((side) => (turn[side]?.outcome ?? 'completed') === 'completed')) return steps;
    return [
      ...steps,
      {
        turn: turn.index,
        ...both((side) => outcomeCell(turn[side])),
        ...markAt(`/turns/${turn.index}/outcome`),
      },
    ];
  });
  return reversed ? rows.map(swapSides) : rows;
}

function cellOf(step: Step | undefined, notes: string[]): TranscriptCell | undefined {
  if (!step) return undefined;
  const author = isOutside(step) ? `${step.branch} ${step.author}`.trim() : step.author || step.branch;
  return { author, label: labelOf(step), value: step.value, ...(notes.length > 0 && { notes }) };
}

function outcomeCell(turn: Turn | undefined): TranscriptCell | undefined {
  return turn && { author: '(run)', label: turn.outcome, value: turn.detail ?? '' };
}
