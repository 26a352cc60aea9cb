import { asList, asObject, isObject, type JsonObject, mapValues, sameJson, valueAt } from '../../harness/core/json.ts';
import type { Operation } from '../../harness/core/outline.ts';
import { operationOf } from '../../harness/known/openapi.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) => {
      const tools = mapValues(js.tools, (tool, name) => {
        const operation = operationOf(traces.js, name);
        const [ours, theirs] = [valueAt(py.tools, [name]), tool].map((each) => valueAt(each, ['parameters']));
        if (!operation || !isObject(ours) || !isObject(theirs)) return tool;
        return { ...asObject(tool), parameters: completed(theirs, operation, ours) };
      });
      return sameJson(tools, js.tools) ? [] : [set(js, { tools })];
    }),
};

/** The descriptions come from the port's own spec, so one that it words differently still differs. */
function completed(schema: JsonObject, { parameters }: Operation, onPy: JsonObject): JsonObject {
  const properties = mapValues(asObject(schema.properties), (property, argument) => {
    const description = parameters.find((each) => each.argument === argument)?.description;
    // A parameter that adk-python names differently is described all the same, for the cause that compares the two.
    const other = valueAt(onPy, ['properties', argument]);
    return description && (!other || asObject(other).description) ? { description, ...asObject(property) } : property;
  });
  const hasWholeBody = parameters.some((each) => each.in === 'body' && each.argument === 'body');
  const required = asList(schema.required).filter(
    (name) => !hasWholeBody || name !== 'body' || asList(onPy.required).includes(name),
  );
  return { ...schema, ...(schema.properties && { properties }), required: required.length > 0 ? required : undefined };
}
