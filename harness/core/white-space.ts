/** The text on one line, with single spaces. */
export const wordsOf = (text: string): string => text.trim().replaceAll(/\s+/g, ' ');

/** Line breaks stay, since they make a prompt's lists and paragraphs. */
export const withoutIndentation = (text: string): string =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .join('\n');

const sameAfter =
  (even: (text: string) => string) =>
  (a: unknown, b: unknown): boolean =>
    typeof a === 'string' && typeof b === 'string' && even(a) === even(b);

/** Whether two descriptions differ in white space at most. */
export const sameWords = sameAfter(wordsOf);

/** Whether two prompts differ in indentation and trailing spaces at most. */
export const sameLines = sameAfter(withoutIndentation);
