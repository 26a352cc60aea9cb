import jsonPatch from 'fast-json-patch';
import { fromPointer, type Json, valueAt } from '../core/json.ts';
import { byText } from '../core/lists.ts';
import type { HistoryItem } from '../trace/trace.ts';
import type { Row } from './sequence.ts';

/** A place at which two values differ. */
export interface Change {
  pointer: string;
  reference?: Json;
  candidate?: Json;
}

/** A change within a request, before it is placed at the first request that shows it. */
export interface RequestChange extends Change {
  kind: string;
  subject?: string;
  cosmetic?: boolean;
  items?: Row<HistoryItem>;
}

export function changesBetween(reference: Json | undefined, candidate: Json | undefined): Change[] {
  if (reference === candidate) return [];
  const [left, right] = [{ root: reference }, { root: candidate }];
  return jsonPatch
    .compare(left, right)
    .map(({ path }) => ({
      pointer: path.slice('/root'.length),
      reference: valueAt(left, fromPointer(path)),
      candidate: valueAt(right, fromPointer(path)),
    }))
    .filter((change) => change.reference !== undefined || change.candidate !== undefined)
    .sort((a, b) => byText(a.pointer, b.pointer));
}

export const onBothSides = ({ reference, candidate }: Change): boolean =>
  reference !== undefined && candidate !== undefined;
