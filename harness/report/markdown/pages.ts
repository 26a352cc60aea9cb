import { digestOf } from '../../core/digest.ts';
import { blocks } from './syntax.ts';

/** Where the files are that PARITY_REPORT.md links to, from the output folder. */
export const PAGES_FOLDER = 'runs/report';

/** A link's target, given the name of a page. Where there is none, the text has no links. */
export type Linker = (page: string) => string;
export const FROM_REPORT: Linker = (page) => `${PAGES_FOLDER}/${page}`;
export const FROM_PAGE: Linker = (page) => page;

/** A name that every file system takes, and that no two ids share. */
export const pageOf = (kind: 'case' | 'finding', id: string): string =>
  `${kind}-${(id.match(/[a-z\d]+/gi) ?? []).join('-').slice(0, 60)}-${digestOf(id, 8)}.md`;

export const DETAILS_PAGE = 'details.md';
export const FINDINGS_PAGE = 'findings.md';

export const isPage = (name: string): boolean =>
  [DETAILS_PAGE, FINDINGS_PAGE].includes(name) || /^(case|finding)-.*-[\da-f]{8}\.md$/.test(name);

export function linked(label: string, page: string, linker?: Linker): string {
  if (!linker) return label;
  // Some renderers read an escaped bracket in a link's text as a bracket.
  return /[[\]]/.test(label) ? `${label} ([open](${linker(page)}))` : `[${label}](${linker(page)})`;
}

/** The leading parts that fit into so many bytes together, each with a blank line after it. */
export function fitting(parts: string[], bytes: number): string[] {
  let room = bytes;
  return parts.filter((part) => {
    room -= Buffer.byteLength(part) + 2;
    return room >= 0;
  });
}

/** The first lines of a list or a table, and a link to the page that has them all. */
export function excerpt(text: string, bytes: number): string {
  const lines = text.split('\n');
  const kept = fitting(lines, bytes);
  return kept.length === lines.length
    ? text
    : blocks(kept.join('\n').trimEnd(), `The rest is in ${linked('the details', DETAILS_PAGE, FROM_REPORT)}.`);
}
