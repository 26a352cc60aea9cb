import { asList, asObject, isObject, type Json, omit, sameJson, valueAt } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const optionalNullable: Recogniser = {
  id: 'optional-nullable',
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const evened = { tools: asObject(even(py.tools, js.tools)), config: asObject(even(py.config, js.config)) };
      return sameJson(evened, { tools: py.tools, config: py.config }) ? [] : [set(py, evened)];
    }),
};

/** Takes `nullable` off each property that need not be given, where adk-js has that property without it. */
function even(py: Json, js: Json | undefined): Json {
  if (Array.isArray(py)) return py.map((item, index) => even(item, valueAt(js, [index])));
  if (!isObject(py) || !isObject(js)) return py;
  const inner = Object.fromEntries(
    Object.entries(py).map(([key, value = null]) => [key, even(value, valueAt(js, [key]))]),
  );
  if (py.type !== 'object' || !isObject(inner.properties)) return inner;
  const properties = Object.entries(inner.properties).map(([name, schema]) => {
    const theirs = valueAt(js, ['properties', name]);
    const isOptional = !asList(py.required).includes(name) && isObject(theirs) && !theirs.nullable;
    return [name, isOptional ? omit(asObject(schema), ['nullable']) : schema];
  });
  return { ...inner, properties: Object.fromEntries(properties) };
}
