import { asObject, isObject, type Json, type JsonObject, sameJson, valueAt } from '../core/json.ts';
import { type Edit, set } from './recogniser.ts';
import type { View } from './view.ts';

type Even = (schema: JsonObject, counterpart: JsonObject) => JsonObject;

/** Applies `even` to each schema of an object within a value, where the other value has one at the same place. */
export function evenObjectSchemas(value: Json, other: Json | undefined, even: Even): Json {
  if (Array.isArray(value)) return value.map((item, index) => evenObjectSchemas(item, valueAt(other, [index]), even));
  if (!isObject(value) || !isObject(other)) return value;
  const inner = Object.fromEntries(
    Object.entries(value).map(([key, item = null]) => [key, evenObjectSchemas(item, valueAt(other, [key]), even)]),
  );
  return value.type === 'object' ? even(inner, other) : inner;
}

/** Does that to the tools and the response schema that adk-python declares to the model. */
export function evenDeclarations({ requests }: View, even: Even): Edit[] {
  return requests.flatMap(({ py, js }) => {
    const declared = { tools: py.tools, config: py.config };
    const evened = asObject(evenObjectSchemas(declared, { tools: js.tools, config: js.config }, even));
    return sameJson(evened, declared)
      ? []
      : [set(py, { tools: asObject(evened.tools), config: asObject(evened.config) })];
  });
}
