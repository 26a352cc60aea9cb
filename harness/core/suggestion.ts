import { closest, distance } from 'fastest-levenshtein';

/** "Did you mean …?" when one of the choices is a near miss of the word. */
export function suggestion(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const best = closest(word, choices);
  const near = distance(word.toLowerCase(), best.toLowerCase()) <= Math.max(2, Math.ceil(best.length / 3));
  return near ? `Did you mean "${best}"?` : undefined;
}
