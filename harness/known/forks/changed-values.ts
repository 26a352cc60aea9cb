import { changesBetween } from '../../compare/changes.ts';
import type { Located } from '../../compare/difference.ts';
import type { Json } from '../../core/json.ts';
import { asText, canonical, fromPointer, isObject } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import type { Side } from '../../core/sides.ts';
import type { Fork } from './fork.ts';

// Looking for a value inside longer text costs a pass over these for each difference.
export const MAX_EMBEDDED = 50;

/** Remembers what each fork has turned a value into, to know that change again elsewhere, and inside longer text. */
export class ChangedValues {
  private readonly values = new Map<string, Fork>();
  private readonly texts: { from: string; to: string; fork: Fork }[] = [];

  record(difference: Located, fork: Fork): void {
    this.values.set(valuesOf(difference), fork);
    const [from, to] = [difference.reference, difference.candidate].map(embedded);
    if (from && to && this.texts.unshift({ from, to, fork }) > MAX_EMBEDDED) this.texts.pop();
  }

  sourceOf(difference: Located): Fork | undefined {
    const { reference, candidate } = difference;
    const same = this.values.get(valuesOf(difference));
    if (same || typeof reference !== 'string' || typeof candidate !== 'string') return same;
    const used = this.texts.filter(({ from, to }) => reference.includes(from) && candidate.includes(to));
    const swap = (text: string, { from, to }: (typeof used)[number]) => text.replaceAll(from, () => to);
    const single = used.find((each) => swap(reference, each) === candidate);
    return (
      (single ?? (used.reduce(swap, reference) === candidate ? used[0] : undefined))?.fork ??
      this.inJson(reference, candidate)
    );
  }

  /** The next node is shown an output as JSON. */
  private inJson(...texts: [string, string]): Fork | undefined {
    const [ours, theirs] = texts.map(tryParseJson);
    const changes = isObject(ours) && isObject(theirs) ? changesBetween(ours, theirs) : [];
    const forks = changes.map(({ pointer, ...values }) =>
      this.values.get(valuesOf({ ...values, subject: '', about: { pointer } })),
    );
    return forks.every(Boolean) ? forks[0] : undefined;
  }
}

/** A flag or a small number is no copy of another just for being equal to it, unless it also goes by the same key. */
function valuesOf({
  reference,
  candidate,
  subject,
  about: { pointer = '' },
}: Pick<Located, Side | 'subject' | 'about'>): string {
  const isTelling = [reference, candidate].some(
    (value) => embedded(value) !== undefined || (typeof value === 'object' && Object.keys(value ?? {}).length > 0),
  );
  return canonical([reference, candidate, isTelling ? '' : (fromPointer(pointer).at(-1) ?? subject)]);
}

/** The text of a value that is unlikely to stand in another text by chance. */
function embedded(value: Json | undefined): string | undefined {
  const text = typeof value === 'number' ? String(value) : asText(value);
  return text.length >= 2 ? text : undefined;
}
