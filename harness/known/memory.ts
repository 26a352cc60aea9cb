// What detectors ask of searches in memory.

import { asText, isObject, type Json, leavesOf, sameJson, valueAt } from '../core/json.ts';
import { toolOf } from '../core/outline.ts';
import { isBuiltIn } from '../trace/framework.ts';
import type { Step } from '../trace/trace.ts';
import { below, type Target } from './cause.ts';
import { callOf } from './evidence.ts';
import type { PyJs, View } from './view.ts';

export interface Search {
  query: string;
  /** The text of each memory, in the order of the result. */
  found: PyJs<string[]>;
  /** The differences between the two lists. */
  target: Target;
}

/** The searches that both sides made with one query, through `load_memory` or a tool that returns a list. */
export const searchesIn = ({ steps, traces }: View): Search[] =>
  steps.flatMap(({ py, js }): Search[] => {
    const { outline } = traces.js;
    const isLoad = js.name === 'load_memory' && isBuiltIn(js.name, outline);
    if (js.kind !== 'result' || !(isLoad || toolOf(outline, js.name, js.author)?.searchesMemory)) return [];
    const args = callOf(traces.js, js)?.value;
    const keys = keysOfList(py.value);
    if (!keys || !sameJson(callOf(traces.py, py)?.value, args)) return [];
    const [ours, theirs] = [py, js].map((step) => textsAt(step, keys));
    const query = leavesOf(args).map(asText).join(' ');
    return ours && theirs ? [{ query, found: { py: ours, js: theirs }, target: below(js, ...keys) }] : [];
  });

/** A word, as adk-python reads one. */
export const ANY_WORD = /[\p{L}\p{N}_]+/gu;

export const wordsIn = (text: string, word: RegExp): string[] => text.toLowerCase().match(word) ?? [];

function keysOfList(value: Json | undefined): string[] | undefined {
  if (!isObject(value)) return Array.isArray(value) ? [] : undefined;
  for (const [key, item] of Object.entries(value)) {
    const rest = keysOfList(item);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function textsAt({ value }: Step, keys: string[]): string[] | undefined {
  const list = valueAt(value, keys);
  return Array.isArray(list)
    ? list.map((item) =>
        leavesOf(valueAt(item, ['content']) ?? item)
          .map(asText)
          .join(' '),
      )
    : undefined;
}
