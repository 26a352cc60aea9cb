import { diffArrays } from 'diff';
import type { Json } from '../core/json.ts';
import { groupBy, unique } from '../core/lists.ts';
import { AS_TEXT } from '../core/volatile-labels.ts';
import { isWrittenAsText } from './content.ts';
import type { Span } from './times.ts';
import { kindOfMovingTime, TIME_PATTERN } from './times.ts';

const TOKEN = new RegExp(
  String.raw`‹[^‹›]*›|${TIME_PATTERN}|(?<![\p{L}\p{N}])-?\d+(?:\.\d+)?(?:e-\d+)?(?![\p{L}\p{N}])|[\p{L}\p{N}]+|[^]`,
  'gu',
);
const NUMBER = /^-?\d+(\.\d+|(\.\d+)?e-\d+)?$/;
const MAX_EDITS = 200;

/** Labels what varies between the runs of one side. A series holds one place's value in each run. */
export class Variables {
  /** Two places hold the same variable if they agree in every run. */
  private readonly numbers = new Map<string, number>();

  /** With `sparesFlukes`, a value is left alone if all runs but one agree on it. */
  constructor(
    private readonly spans: Span[],
    private readonly sparesFlukes: boolean,
  ) {}

  inLeaves(series: Json[]): Json[] {
    if (series.every((each) => each === series[0])) return series;
    if (series.every((each) => typeof each === 'string')) return this.inTexts(series);
    const isOneType = series.every((each) => typeof each === typeof series[0]);
    const label = isOneType ? this.labelOf(series.map(String), false) : undefined;
    return series.map((each) => label ?? each);
  }

  /** Only the words that vary are labelled, so that those beside them are still compared. */
  inTexts(series: string[]): string[] {
    if (series.every((each) => each === series[0])) return series;
    const pieces = inColumns(series.map((text) => text.match(TOKEN) ?? [])).filter((piece) => piece.some(Boolean));
    const labels = pieces.map((piece, index) => {
      const isText = isWrittenAsText(pieces[index - 1]?.[0], pieces[index + 1]?.[0]);
      const [prefix = '', other] = unique(piece.map((word) => /^\p{L}{2,}(?=\d+$)/u.exec(word)?.[0] ?? ''));
      const kept = other === undefined ? prefix : '';
      const label = this.labelOf(
        piece.map((word) => word.slice(kept.length)),
        isText && !kept,
      );
      return label && kept + label;
    });
    return series.map((_, run) => pieces.map((piece, index) => labels[index] ?? piece[run]).join(''));
  }

  private labelOf(series: string[], isText: boolean): string | undefined {
    const commonest = Math.max(...[...groupBy(series, (each) => each).values()].map(({ length }) => length));
    const isFluke = this.sparesFlukes && series.length > 2 && commonest === series.length - 1;
    if (commonest === series.length || isFluke) return undefined;
    const time = kindOfMovingTime(series, this.spans);
    if (time) return `‹${time}${isText && time.startsWith('epoch') ? AS_TEXT : ''}›`;
    const kind = kindOf(series);
    // Python writes True and 2.0 where JSON has true and 2.
    const key = series
      .map((each) => (NUMBER.test(each) ? Number(each) : kind === 'flag' ? each.toLowerCase() : each))
      .join('\0');
    this.numbers.set(key, this.numbers.get(key) ?? this.numbers.size + 1);
    return `‹varying ${kind}${isText && kind !== 'text' ? AS_TEXT : ''}#${this.numbers.get(key)}›`;
  }
}

function kindOf(series: string[]): string {
  if (series.every((each) => /^(true|false)$/i.test(each))) return 'flag';
  if (!series.every((each) => NUMBER.test(each))) return 'text';
  return series.every((each) => Number.isInteger(Number(each))) ? 'number' : 'decimal';
}

/** Cuts the runs' texts at the same places: word by word if they are equally long, and else at the words that all have. */
function inColumns(texts: string[][]): string[][] {
  const [first = []] = texts;
  if (texts.every(({ length }) => length === first.length))
    return first.map((_, position) => texts.map((words) => words[position] ?? ''));
  const places = texts.map((words) => placesOfWords(first, words));
  const anchors = [...first.keys()].filter((position) => places.every((each) => each.has(position)));
  const starts = texts.map(() => 0);
  const cut = (endOf: (run: number) => number | undefined) =>
    texts.map((words, run) => {
      const [start, end = words.length] = [starts[run], endOf(run)];
      starts[run] = end;
      return words.slice(start, end).join('');
    });
  return [
    ...anchors.flatMap((anchor) => [cut((run) => places[run]?.get(anchor)), cut((run) => (starts[run] ?? 0) + 1)]),
    cut(() => undefined),
  ];
}

/** Where the words of one text stand in another. */
function placesOfWords(words: string[], others: string[]): Map<number, number> {
  const places = new Map<number, number>();
  let [here, there] = [0, 0];
  for (const { added, removed, count } of diffArrays(words, others, { maxEditLength: MAX_EDITS }) ?? []) {
    for (let offset = 0; offset < count && !added && !removed; offset++) places.set(here + offset, there + offset);
    if (!added) here += count;
    if (!removed) there += count;
  }
  return places;
}
