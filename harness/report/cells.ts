import type { Difference } from '../compare/difference.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import type { TranscriptRow } from '../verdict/results.ts';
import { shorten, showValues } from './text.ts';

export const ABSENT = '(absent)';

/** What each side had, as plain text. A failed expectation shows only on the side that failed it. */
export function differenceCells(difference: Difference, length: number): Both<string> {
  if (difference.side) {
    const [found = ABSENT, expected] = showValues([difference[difference.side], difference.expected], length);
    return both((side) => (side === difference.side ? `${found}, expected ${expected}` : ''));
  }
  const [reference = ABSENT, candidate = ABSENT] = showValues([difference.reference, difference.candidate], length);
  return { reference, candidate };
}

export function transcriptCells(row: TranscriptRow, length: number): Both<string> {
  const values = showValues(
    SIDES.map((side) => row[side]?.value),
    length,
  );
  return both((side) => {
    const cell = row[side];
    if (!cell) return '';
    const value = cell.value === '' && cell.label !== 'text' ? '' : values[SIDES.indexOf(side)];
    const notes = cell.notes && `[${shorten(cell.notes.join('; '), length)}]`;
    return [`${cell.author}:`, cell.label === 'text' ? '' : cell.label, value, notes].filter(Boolean).join(' ');
  });
}

/** Paths count turns from 0, and people from 1. */
export const turnOf = ({ turn }: Difference): string => (turn === undefined ? '' : `turn ${turn + 1}`);

export const placeOf = (difference: Difference): string =>
  `${difference.dimension} ${difference.path}${difference.turn === undefined ? '' : ` (${turnOf(difference)})`}`;
