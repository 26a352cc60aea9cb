import {
  asList,
  asObject,
  isObject,
  type Json,
  type JsonObject,
  mapValues,
  sameJson,
} from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { mcpToolsIn } from '../../harness/known/toolsets.ts';

const KEPT = ['type', 'description', 'enum', 'nullable', 'properties', 'required', 'items', 'anyOf'];

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) => {
      const served = mcpToolsIn(traces.js, js);
      const tools = mapValues(py.tools, (tool, name) => {
        const { parameters } = asObject(tool);
        return served.includes(name) && parameters
          ? { ...asObject(tool), parameters: reduced(parameters, asObject(js.tools[name]).parameters, true) }
          : tool;
      });
      return sameJson(tools, py.tools) ? [] : [set(py, { tools })];
    }),
};

function impliedType({ properties, items, enum: values, anyOf }: JsonObject): string | undefined {
  if (properties || items) return properties ? 'object' : 'array';
  if (anyOf) return undefined;
  const [type, ...others] = new Set(asList(values).map((value) => typeof value));
  return type && others.length === 0 ? type : 'type_unspecified';
}

/** adk-python's schema without what adk-js is known to lose, where it has lost it. */
function reduced(schema: Json, other: Json | undefined, isRoot = false): Json {
  if (!isObject(schema) || !isObject(other)) return schema;
  // The trace has resolved the references, so a bare object is all that shows of one.
  if (!isRoot && sameJson({ ...other, description: undefined, nullable: undefined }, { type: 'object' })) return other;
  const isLost = (key: string) =>
    other[key] === undefined && (!KEPT.includes(key) || (key === 'description' && other.nullable === true));
  const kept: JsonObject = Object.fromEntries(Object.entries(schema).filter(([key]) => !isLost(key)));
  if (kept.type === undefined && other.type === impliedType(kept)) kept.type = other.type;
  return mapValues(kept, (value, key) => {
    if (key === 'properties')
      return mapValues(asObject(value), (each, name) => reduced(each, asObject(other[key])[name]));
    if (key === 'items') return reduced(value, other[key]);
    if (key === 'anyOf') return asList(value).map((each, index) => reduced(each, asList(other[key])[index]));
    return key === 'enum' && sameJson(asList(value).map(String), other[key]) ? asList(other[key]) : value;
  });
}
