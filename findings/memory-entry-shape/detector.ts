import {
  asList,
  asObject,
  asText,
  isObject,
  type JsonObject,
  omit,
  sameJson,
  valueAt,
} from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isBuiltIn } from '../../harness/trace/framework.ts';
import type { Fact } from '../../harness/trace/trace.ts';

const MEMORIES = ['result', 'memories'];

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts.flatMap(({ py, js }) => {
      if (py.kind !== 'result' || py.name !== 'load_memory' || !isBuiltIn(py.name, traces.py.outline)) return [];
      const [ours = [], theirs = []] = [py, js].map(({ value }) => asList(valueAt(value, MEMORIES)).map(asObject));
      if (!ours.some(({ content }) => isObject(content)) || theirs.some(({ content }) => isObject(content))) return [];
      const withEntries = (fact: Fact, memories: JsonObject[]) =>
        set(fact, { value: { ...asObject(fact.value), result: { memories } } });
      return [withEntries(py, ours.map(flattened)), withEntries(js, theirs.map(withoutTime))];
    }),
};

/** The two times are those of different runs. */
const withoutTime = (entry: JsonObject): JsonObject => omit(entry, ['timestamp']);

function flattened(entry: JsonObject): JsonObject {
  const texts = asList(valueAt(entry, ['content', 'parts'])).map((part) => asText(asObject(part).text));
  const unset = sameJson(entry.custom_metadata, {}) ? ['custom_metadata'] : [];
  return { ...omit(withoutTime(entry), ['id', ...unset]), content: texts.join(' ') };
}
