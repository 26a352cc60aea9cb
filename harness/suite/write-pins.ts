import { type Document, isMap, isNode, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { sameJson } from '../core/json.ts';
import { exactInteger } from '../core/json-text.ts';
import type { Pin } from '../core/known-entry.ts';
import { restoreBigIntegers } from './write-case.ts';

export function pinsNode(document: Document, pins: Pin[]): YAMLSeq<YAMLMap> {
  const node = document.createNode(pins, { aliasDuplicateObjects: false }) as YAMLSeq<YAMLMap>;
  for (const pin of node.items) pin.flow = true;
  restoreBigIntegers(node);
  visit(node, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === 'string' && scalar.value.includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return node;
}

/** Makes a written list say `pins`. A pin that stays keeps its node, and so its comments; only its changed values are set. */
export function revisedPins(document: Document, written: unknown, pins: Pin[]): YAMLSeq {
  const fresh = pinsNode(document, pins);
  if (!isSeq(written)) return fresh;
  const old = written.items.filter(isMap).map((node) => ({ node, pin: plainValue(document, node) as Pin }));
  const take = (fits: (pin: Pin) => boolean) => {
    const index = old.findIndex(({ pin }) => fits({ ...pin, case: pin.case?.toString() }));
    return index < 0 ? undefined : old.splice(index, 1)[0];
  };
  const unchanged = pins.map((pin) => take((each) => sameJson(each, pin))?.node);
  if (written.items.length === 0) written.flow = false;
  written.items = pins.map((pin, index) => {
    if (unchanged[index]) return unchanged[index];
    const replacement = fresh.items[index] as YAMLMap;
    const before = take((each) => each.case === pin.case && each.path === pin.path && each.runtime === pin.runtime);
    if (!before) return replacement;
    for (const key of Object.keys({ ...before.pin, ...pin }) as (keyof Pin)[]) {
      if (pin[key] === undefined) before.node.delete(key);
      else if (!sameJson(before.pin[key], pin[key])) replaceValue(before.node, key, replacement.get(key, true));
    }
    return before.node;
  });
  return written;
}

function replaceValue(map: YAMLMap, key: string, value: unknown): void {
  const before = map.get(key, true);
  if (isNode(before) && isNode(value))
    Object.assign(value, { comment: before.comment, commentBefore: before.commentBefore });
  map.set(key, value);
}

export const withExactIntegers = (_key: unknown, item: unknown): unknown =>
  typeof item === 'bigint' ? exactInteger(String(item)) : item;

const plainValue = (document: Document, node: YAMLMap): unknown => node.toJS(document, { reviver: withExactIntegers });
