import { wordsOf } from '../../harness/core/white-space.ts';

/** What a docstring says of one argument. */
export interface Entry {
  name: string;
  type: string;
  words: string;
  /** The indices of its lines. */
  lines: number[];
}

/** Sphinx's fields have no heading. */
export interface Section {
  heading: number[];
  entries: Entry[];
}

type Start = Omit<Entry, 'lines'>;

const HEADING = /^(?:(?:Keyword |Other )?(?:Args|Arguments|Parameters|Params))(:?)$/i;
const OTHER_HEADING = /^(?:Returns?|Yields?|Raises|Examples?|Notes?|Warnings?|See Also):/;
const UNDERLINE = /^-{3,}$/;
const NAME = '[\\p{L}_][\\p{L}\\d_]*';
const GOOGLE = new RegExp(`^(?:[-*] )?(${NAME})\\s*(?:\\((.*?)\\))?\\s*:(.*)$`, 'u');
const NUMPY = new RegExp(`^(${NAME})\\s*(?::(.*))?$`, 'u');
const SPHINX = new RegExp(`^:(param|parameter|arg|argument|type) (?:([^:]*) )?(${NAME})\\s*:(.*)$`, 'u');

/** The lists of arguments among a docstring's lines, in Google's, NumPy's or Sphinx's style. */
export function sectionsIn(lines: string[]): Section[] {
  return lines.flatMap((line, index): Section[] => {
    const heading = HEADING.exec(line.trim());
    if (heading && UNDERLINE.test(lines[index + 1]?.trim() ?? ''))
      return [{ heading: [index, index + 1], entries: entriesFrom(lines, index + 2, numpyStart) }];
    if (heading?.[1]) return [{ heading: [index], entries: entriesFrom(lines, index + 1, googleStart) }];
    const [, field, type = '', name = '', text = ''] = SPHINX.exec(line.trim()) ?? [];
    if (field === undefined) return [];
    const start = field === 'type' ? { name, type: text, words: '' } : { name, type, words: text };
    return [{ heading: [], entries: [entryAt(lines, index, start, (next) => !next.startsWith(':'))] }];
  });
}

function googleStart(line: string): Start | undefined {
  const [, name, type = '', words = ''] = GOOGLE.exec(line) ?? [];
  return name === undefined || OTHER_HEADING.test(line) ? undefined : { name, type, words };
}

function numpyStart(line: string, next = ''): Start | undefined {
  const [, name, type = ''] = NUMPY.exec(line) ?? [];
  return name === undefined || UNDERLINE.test(next) ? undefined : { name, type, words: '' };
}

function entriesFrom(lines: string[], from: number, startOf: typeof numpyStart): Entry[] {
  const entries: Entry[] = [];
  let index = nextFilled(lines, from);
  const depth = depthOf(lines[index]);
  const isWrapped = (line: string) => startOf === googleStart && !startOf(line) && !OTHER_HEADING.test(line);
  while (index < lines.length && depthOf(lines[index]) === depth) {
    const start = startOf(lines[index]?.trim() ?? '', lines[index + 1]?.trim());
    if (!start) break;
    const entry = entryAt(lines, index, start, isWrapped);
    entries.push(entry);
    index = nextFilled(lines, index + entry.lines.length);
  }
  return entries;
}

/** An entry goes on over deeper lines, and over those of its own depth that follow at once and begin nothing else. */
function entryAt(lines: string[], first: number, start: Start, isWrapped: (line: string) => boolean): Entry {
  const depth = depthOf(lines[first]);
  let end = first + 1;
  for (let next = nextFilled(lines, end); next < lines.length; next = nextFilled(lines, end)) {
    const line = lines[next] ?? '';
    const goesOn = depthOf(line) > depth || (depthOf(line) === depth && next === end && isWrapped(line.trim()));
    if (!goesOn) break;
    end = next + 1;
  }
  return {
    ...start,
    words: wordsOf([start.words, ...lines.slice(first + 1, end)].join(' ')),
    lines: Array.from({ length: end - first }, (_, offset) => first + offset),
  };
}

const depthOf = (line = ''): number => line.length - line.trimStart().length;

function nextFilled(lines: string[], from: number): number {
  let index = from;
  while (lines[index]?.trim() === '') index++;
  return index;
}
