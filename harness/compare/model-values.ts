import { FRAMEWORK_CALLS, TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asText, canonical, type Json } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import type { Alignment } from './alignment.ts';
import { type Change, changesBetween } from './changes.ts';
import { isPair } from './sequence.ts';

// Looking for copies inside longer text costs a pass over these for each change, so it is kept to one turn's worth.
const MAX_EMBEDDED = 50;

/** The places where the two models wrote different values, so that copies of those values can be told from faults. */
export class ModelValues {
  private readonly pairs = new Set<string>();
  private readonly textsByTurn: [string, string][][] = [];

  constructor({ turns }: Alignment) {
    for (const { index, rows } of turns) {
      this.textsByTurn[index] = [];
      for (const { reference, candidate } of rows.filter(isPair)) {
        if (reference.kind === 'call' && reference.name !== TRANSFER_TOOL && !FRAMEWORK_CALLS.has(reference.name)) {
          this.add(index, reference.value, candidate.value);
        } else if (reference.kind === 'text' && reference.author !== 'user' && reference.value !== candidate.value) {
          this.add(index, reference.value, candidate.value);
          const [left, right] = [reference, candidate].map(({ value }) =>
            /^\s*[[{]/.test(asText(value)) ? tryParseJson(asText(value)) : undefined,
          );
          if (left !== undefined && right !== undefined) this.add(index, left, right);
        }
      }
    }
  }

  /** Whether the change is one model's value against the other's, whole or inside text that is otherwise the same. */
  isCopy({ reference, candidate }: Change, turn?: number): boolean {
    if (this.pairs.has(canonical([reference, candidate]))) return true;
    if (typeof reference !== 'string' || typeof candidate !== 'string' || turn === undefined) return false;
    const texts = this.textsByTurn[turn] ?? [];
    const translated = texts.reduce((text, [from, to]) => text.replaceAll(from, () => to), reference);
    const copied =
      translated === candidate || texts.some(([from, to]) => reference.replaceAll(from, () => to) === candidate);
    // The final state holds this copy again, outside any turn.
    if (copied) this.pairs.add(canonical([reference, candidate]));
    return copied;
  }

  private add(turn: number, reference: Json, candidate: Json): void {
    for (const change of changesBetween(reference, candidate)) {
      this.pairs.add(canonical([change.reference, change.candidate]));
      const [from, to] = [change.reference, change.candidate].map((value) =>
        typeof value === 'number' ? String(value) : asText(value),
      );
      const texts = this.textsByTurn[turn] ?? [];
      if (from && to && texts.length < MAX_EMBEDDED) texts.push([from, to]);
    }
  }
}
