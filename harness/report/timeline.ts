import { isStructural } from '../compare/difference.ts';
import { unique } from '../core/lists.ts';
import { type Both, SIDES } from '../core/sides.ts';
import type { CaseResult, TranscriptRow, VotedDifference } from '../verdict/results.ts';
import { differenceCells, transcriptCells } from './cells.ts';

export const MARKS = {
  fails: { symbol: '✗', meaning: 'fails the run' },
  structural: { symbol: '≠', meaning: 'differs' },
  lone: { symbol: '+', meaning: 'on one side only' },
  cosmetic: { symbol: '~', meaning: 'cosmetic' },
};
export type Mark = keyof typeof MARKS;

export const MARKS_LEGEND = Object.values(MARKS)
  .map(({ symbol, meaning }) => `${symbol} ${meaning}`)
  .join(', ');

export interface TimelineRow {
  /** Counted from 1. Absent for what concerns the whole run. */
  turn?: number;
  cells: Both<string>;
  mark?: Mark;
  findings: string[];
}

/**
 * A case's two runs side by side. Structural differences that no step shows, such as those in what the model was sent,
 * get rows of their own at the end of their turn.
 */
export function timelineOf({ transcript, differences }: CaseResult, cellLength: number): TimelineRow[] {
  const offStage = new Set(differences.filter(isStructural));
  const steps = transcript.map((row): TimelineRow => {
    const own = row.path ? differences.filter((each) => isStructural(each) && isAt(each, row)) : [];
    for (const each of own) offStage.delete(each);
    return {
      turn: row.turn + 1,
      cells: transcriptCells(row, cellLength),
      mark: markOf(row, own),
      findings: findingsOf(own),
    };
  });
  const others = [...offStage].map((difference): TimelineRow => {
    const { turn, dimension, subject, kind, accepted } = difference;
    const label = `(${dimension === 'model-requests' ? 'model request' : dimension}) ${unique([subject, kind]).filter(Boolean).join(', ')}`;
    const { reference, candidate } = differenceCells(difference, cellLength);
    return {
      turn: turn === undefined ? undefined : turn + 1,
      cells: { reference: reference && `${label}: ${reference}`, candidate: candidate && `${label}: ${candidate}` },
      mark: accepted ? 'structural' : 'fails',
      findings: findingsOf([difference]),
    };
  });
  const last = Number.MAX_SAFE_INTEGER;
  return [...steps, ...others].sort((a, b) => (a.turn ?? last) - (b.turn ?? last));
}

const isAt = ({ path }: VotedDifference, row: TranscriptRow): boolean => `${path}/`.startsWith(`${row.path}/`);

const findingsOf = (differences: VotedDifference[]): string[] =>
  unique(differences.flatMap(({ finding }) => finding ?? []));

function markOf(row: TranscriptRow, own: VotedDifference[]): Mark | undefined {
  if (own.some(({ accepted }) => !accepted)) return 'fails';
  return row.differs ?? (SIDES.every((side) => row[side]) ? undefined : 'lone');
}

export const symbolOf = ({ mark }: TimelineRow): string => (mark ? MARKS[mark].symbol : '');

export const standsOut = (row: TimelineRow | undefined): boolean => row?.mark !== undefined && row.mark !== 'cosmetic';
