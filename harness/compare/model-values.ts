import { FRAMEWORK_CALLS, TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asText, canonical, fromPointer, type Json } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { escapeRegExp } from '../core/lists.ts';
import { byPosition, type Position } from '../core/position.ts';
import type { Alignment } from './alignment.ts';
import { type Change, changesBetween } from './changes.ts';
import { isPair } from './sequence.ts';

// Looking for copies inside longer text costs a pass over these for each change, so it is kept to one turn's worth.
const MAX_EMBEDDED = 50;
const SMALL_NUMBER = 100;

interface Embedded {
  from: RegExp;
  to: string;
  position: Position;
}

/** The places where the two models wrote different values, so that copies of those values can be told from faults. */
export class ModelValues {
  /** Where each pair of values was first written. */
  private readonly sources = new Map<string, Position>();
  private readonly textsByTurn: Embedded[][] = [];

  /** In a live run: where in each turn a pair of values was first written, under any key. */
  private readonly inTurns?: Map<string, Position>;

  constructor({ turns, traces }: Alignment) {
    // A saved session is one sample. A live run is voted on, and a fault shows in the repeats whose arguments agree.
    if (traces.reference.via) this.inTurns = new Map();
    for (const { index, rows } of turns) {
      this.textsByTurn[index] = [];
      for (const { reference, candidate } of rows.filter(isPair)) {
        const { kind, name, author, position } = reference;
        if (kind === 'call' && name !== TRANSFER_TOOL && !FRAMEWORK_CALLS.has(name)) {
          this.add(position, reference.value, candidate.value);
        } else if (kind === 'text' && author !== 'user' && reference.value !== candidate.value) {
          this.add(position, reference.value, candidate.value);
          const [left, right] = [reference, candidate].map(({ value }) =>
            /^\s*[[{]/.test(asText(value)) ? tryParseJson(asText(value)) : undefined,
          );
          if (left !== undefined && right !== undefined) this.add(position, left, right);
        }
      }
    }
  }

  /**
   * Whether the change is one model's earlier value against the other's, whole or inside text that is otherwise the
   * same. Without a position it lies at the end of the run.
   */
  isCopy(change: Change, position?: Position): boolean {
    const source = this.sources.get(identityOf(change));
    if (source && (!position || byPosition(source, position) <= 0)) return true;
    if (!position) return false;
    const inTurn = this.inTurns?.get(withinTurn(change, position));
    const copied = (inTurn !== undefined && byPosition(inTurn, position) <= 0) || this.isEmbedded(change, position);
    // The final state holds this copy again.
    if (copied && !source) this.sources.set(identityOf(change), position);
    return copied;
  }

  private isEmbedded({ reference, candidate }: Change, position: Position): boolean {
    if (typeof reference !== 'string' || typeof candidate !== 'string') return false;
    const texts = (this.textsByTurn[position.turn] ?? []).filter((each) => each.position.step <= position.step);
    const swap = (text: string, { from, to }: Embedded) => text.replace(from, () => to);
    return texts.reduce(swap, reference) === candidate || texts.some((each) => swap(reference, each) === candidate);
  }

  private add(position: Position, reference: Json, candidate: Json): void {
    for (const change of changesBetween(reference, candidate)) {
      if (!this.sources.has(identityOf(change))) this.sources.set(identityOf(change), position);
      if (!this.inTurns?.has(withinTurn(change, position))) this.inTurns?.set(withinTurn(change, position), position);
      const [from, to] = [change.reference, change.candidate].map((value) =>
        typeof value === 'number' ? String(value) : asText(value),
      );
      const texts = this.textsByTurn[position.turn] ?? [];
      if (from && to && isTelling(change) && texts.length < MAX_EMBEDDED)
        texts.push({ from: standingAlone(from), to, position });
    }
  }
}

/** Flags and small numbers are equal by chance too often. */
const isTelling = ({ reference, candidate }: Change): boolean =>
  [reference, candidate].some((value) =>
    typeof value === 'number'
      ? Math.abs(value) >= SMALL_NUMBER || !Number.isInteger(value)
      : typeof value !== 'boolean' && value !== undefined && value !== null,
  );

/** A value that is not telling must also keep its key. */
function identityOf(change: Change): string {
  const key = fromPointer(change.pointer).findLast((each) => !/^\d+$/.test(each));
  return canonical([change.reference, change.candidate, isTelling(change) ? '' : key]);
}

const withinTurn = ({ reference, candidate }: Change, { turn }: Position): string =>
  canonical([reference, candidate, turn]);

function standingAlone(text: string): RegExp {
  const [before, after] = [
    /^[a-z\d]/i.test(text) ? '(?<![a-zA-Z\\d])' : '',
    /[a-z\d]$/i.test(text) ? '(?![a-zA-Z\\d])' : '',
  ];
  return new RegExp(before + escapeRegExp(text) + after, 'g');
}
