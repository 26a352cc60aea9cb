import { counter } from '../core/lists.ts';

let segmenter: Intl.Segmenter | undefined;

// Node 20 segments a long text in quadratic time.
const PIECE = /.{1,1000}(?:\s|$)|.{1,1000}/gsu;

/** The share of words that two texts have in common (Dice's coefficient), also in scripts that use no spaces. */
export function tokenOverlap(a: string, b: string): number {
  if (a === b) return 1;
  const [left, right] = [numberedWords(a), new Set(numberedWords(b))];
  const shared = left.filter((word) => right.has(word)).length;
  return shared === 0 ? 0 : Math.round((200 * shared) / (left.length + right.size)) / 100;
}

function numberedWords(text: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const occurrence = counter();
  const pieces = text.normalize('NFKC').toLowerCase().match(PIECE) ?? [];
  return pieces
    .flatMap((piece) => [...(segmenter?.segment(piece) ?? [])])
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => `${segment} ${occurrence(segment)}`);
}
