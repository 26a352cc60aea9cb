/** From one offset in a file up to, but without, another. */
export type Span = [start: number, end: number];

/** The code that ran, by file. */
export type Reached = Record<string, Span[]>;

export interface CountedRange {
  startOffset: number;
  endOffset: number;
  count: number;
}

/** V8's ranges nest, and the innermost one says how often a place ran. */
export function spansThatRan(ranges: CountedRange[]): Span[] {
  const ran = new Uint8Array(Math.max(0, ...ranges.map(({ endOffset }) => endOffset)) + 1);
  const outermostFirst = ranges.toSorted((a, b) => b.endOffset - b.startOffset - (a.endOffset - a.startOffset));
  for (const { startOffset, endOffset, count } of outermostFirst) ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  const spans: Span[] = [];
  for (let start = ran.indexOf(1); start >= 0; ) {
    const end = ran.indexOf(0, start);
    spans.push([start, end]);
    start = ran.indexOf(1, end);
  }
  return spans;
}

export function united(all: Reached[]): Reached {
  const byFile: Reached = {};
  for (const [file, spans] of all.flatMap((each) => Object.entries(each)))
    byFile[file] = (byFile[file] ?? []).concat(spans);
  return Object.fromEntries(Object.entries(byFile).map(([file, spans]) => [file, merged(spans)]));
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

export const reaches = (reached: Reached, file: string, offset: number): boolean =>
  reached[file]?.some(([start, end]) => start <= offset && offset < end) ?? false;
