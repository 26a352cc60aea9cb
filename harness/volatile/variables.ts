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

/** Cuts the runs' texts at the same places: token by token if they are equally long, and else at the words that all have. */
function inColumns(texts: string[][]): string[][] {
  const [first = []] = texts;
  if (texts.every(({ length }) => length === first.length))
    return first.map((_, position) => texts.map((tokens) => tokens[position] ?? ''));
  const places = texts.map((tokens) => placesOfWords(first, tokens));
  const anchors = [...first.keys()].filter((position) => places.every((each) => each.has(position)));
  return [...anchors, undefined].flatMap((anchor, index) => {
    const gaps = texts.map((tokens, run) => {
      const placeOf = (position = -1) => places[run]?.get(position);
      return tokens.slice((placeOf(anchors[index - 1]) ?? -1) + 1, placeOf(anchor));
    });
    return [...aroundWhatVaries(gaps), texts.map(() => first[anchor ?? -1] ?? '')];
  });
}

/** Splits off the spaces and signs with which all the gaps begin or end. */
function aroundWhatVaries(gaps: string[][]): string[][] {
  const shortest = Math.min(...gaps.map(({ length }) => length));
  const agreeAt = (position: number) => gaps.every((tokens) => tokens.at(position) === gaps[0]?.at(position));
  let [head, tail] = [0, 0];
  while (head < shortest && agreeAt(head)) head++;
  while (head + tail < shortest && agreeAt(-1 - tail)) tail++;
  return [
    gaps.map((tokens) => tokens.slice(0, head).join('')),
    gaps.map((tokens) => tokens.slice(head, tokens.length - tail).join('')),
    gaps.map((tokens) => tokens.slice(tokens.length - tail).join('')),
  ];
}

/** Where the words and line breaks of one text stand in another. A space would match one within a varying value. */
function placesOfWords(tokens: string[], others: string[]): Map<number, number> {
  const [ours = [], theirs = []] = [tokens, others].map((all) =>
    [...all.entries()].filter(([, token]) => /[\p{L}\p{N}\n]/u.test(token)),
  );
  const changes = diffArrays(ours, theirs, { comparator: ([, a], [, b]) => a === b, maxEditLength: MAX_EDITS }) ?? [];
  const places = new Map<number, number>();
  for (const { added, removed, count } of changes) {
    const [here, there] = [ours.splice(0, added ? 0 : count), theirs.splice(0, removed ? 0 : count)];
    for (const [offset, [position]] of here.entries()) if (there[offset]) places.set(position, there[offset][0]);
  }
  return places;
}
