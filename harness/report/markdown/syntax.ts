import { printable } from '../text.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Text that renders as itself, whatever it holds. */
export function plain(text: string): string {
  return printable(text)
    .replaceAll(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])|^[#+-]/gi, '\\$&')
    .replaceAll(/[&<>]/g, (character) => ENTITIES[character] ?? character);
}

/** A code span where that is safe inside a table, and an escaped element otherwise. */
export function code(text: string): string {
  if (text === '') return '';
  return /[`|<]|]\(/.test(text) ? `<code>${plain(text)}</code>` : `\`${printable(text)}\``;
}

/** A finding's prose, in which backticks mark code. */
export function prose(text: string): string {
  return text
    .trim()
    .replaceAll(/\s+/g, ' ')
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
    .join('');
}

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export const folded = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** For text inside a line of HTML, where Markdown's escapes do not apply. */
export const inHtml = (text: string): string =>
  printable(text).replaceAll(/[&<>]/g, (character) => ENTITIES[character] ?? character);

export const blocks = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

export const section = (title: string, body: string | false | undefined): string =>
  body ? blocks(`## ${title}`, body) : '';
