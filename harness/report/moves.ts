import type { Difference } from '../compare/difference.ts';
import { isStructural } from '../compare/difference.ts';
import type { Handover } from '../core/case.ts';
import { byText, groupBy, unique } from '../core/lists.ts';
import { opposite } from '../core/sides.ts';
import type { Overview } from './overview.ts';

export const MOVES_HEADING = 'Can sessions move?';
export const MOVES_COLUMNS = ['Direction', 'By', 'Case', 'Moves?', 'Findings'];
export const MOVES_LEGEND =
  'Each session is compared with one that stays where it began. "No": a turn fails or breaks its rules only after the move, or state is lost or changed. "With differences": it goes on, and shows the findings that are named. "Not judged": it fails without the move too.';

/** What became of a session that a case handed from one runtime to the other. */
export interface Move {
  id: string;
  about: string;
  direction: string;
  through: 'database' | '--resume';
  answer: 'Yes' | 'With differences' | 'No' | 'Not judged';
  /** Those of more than low harm, the most harmful first. */
  findings: string[];
}

export function movesOf({ results, names }: Overview): Move[] {
  const harms = new Map([...results.findings, ...results.earlier.findings].map(({ id, harm }) => [id, harm]));
  const moves = [...results.cases, ...results.earlier.cases].flatMap((result): Move[] => {
    const { id, about = '', via, handover, problem } = result;
    if (!handover) return [];
    const differences = result.differences.filter(isStructural);
    const seen = unique(differences.flatMap(({ finding }) => finding ?? []));
    const findings = ['high', 'medium'].flatMap((harm) => seen.filter((each) => harms.get(each) === harm));
    const fails = differences.some(
      (each) => breaksMove(each, differences, handover) && harms.get(each.finding ?? '') !== 'low',
    );
    const answer = fails ? 'No' : findings.length > 0 ? 'With differences' : 'Yes';
    const direction = `${names[handover.from]} to ${names[opposite(handover.from)]}`;
    return [
      {
        id,
        about,
        direction,
        through: via === 'run' ? '--resume' : 'database',
        answer: problem || failsUnmoved(differences, handover) ? 'Not judged' : answer,
        findings,
      },
    ];
  });
  return moves.sort((a, b) => byText(a.direction, b.direction) || byText(b.through, a.through) || byText(a.id, b.id));
}

/** A session that does not get through its turns where it began says nothing about the move. */
const failsUnmoved = (differences: Difference[], { from }: Handover): boolean =>
  differences.some(
    ({ dimension, side, path }) => dimension === 'expectation' && side === from && path.endsWith('/outcome'),
  );

function breaksMove(difference: Difference, all: Difference[], { from }: Handover): boolean {
  const { kind, dimension, side, path, check } = difference;
  // A key that only the side that stayed lacks was not lost in the move.
  if (dimension !== 'expectation')
    return kind === 'outcome' || (path.startsWith('/state/') && difference[from] !== undefined);
  return !check && side !== from && !all.some((each) => each.path === path && each.side === from);
}

/** One line for each direction and way, such as "A to B, by database: 5 yes, 1 no". */
export function summaryOfMoves(moves: Move[]): string[] {
  return [...groupBy(moves, ({ direction, through }) => `${direction}, by ${through}`)].map(([way, own]) => {
    const counts = [...groupBy(own, ({ answer }) => answer)].map(
      ([answer, { length }]) => `${length} ${answer.toLowerCase()}`,
    );
    return `${way}: ${counts.join(', ')}`;
  });
}
