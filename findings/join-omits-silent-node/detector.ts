import type { Json } from '../../harness/core/json.ts';
import { asText, isObject, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { isNode } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Fact } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits({ facts, traces }) {
    const { outline, turns } = traces.js;
    const isSilent = (name: string) =>
      outline &&
      isNode(outline, name) &&
      turns.some(({ steps }) => !steps.some(({ kind, node }) => kind === 'output' && nodeNames(node).at(-1) === name));
    const without = (value: Json | undefined): Json | undefined =>
      isObject(value)
        ? Object.fromEntries(
            Object.entries(value).flatMap(([key, item]) =>
              item === null && isSilent(key) ? [] : [[key, without(item)]],
            ),
          )
        : Array.isArray(value)
          ? value.map((item) => without(item) ?? null)
          : value;
    const dataOf = ({ kind, value }: Fact) => (kind === 'text' ? (tryParseJson(asText(value)) ?? value) : value);
    return facts
      .filter(({ py, js }) => !sameJson(dataOf(py), dataOf(js)) && sameJson(without(dataOf(py)), dataOf(js)))
      .map(({ py, js }) => set(py, { value: js.value }));
  },
};
