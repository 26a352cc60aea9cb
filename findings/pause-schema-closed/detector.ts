import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, type JsonObject, omit, sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { evenObjectSchemas } from '../../harness/known/schemas.ts';

const opened = (js: JsonObject, py: JsonObject): JsonObject =>
  js.additionalProperties === false && py.additionalProperties === undefined ? omit(js, ['additionalProperties']) : js;

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const { responseSchema: schema, ...rest } = asObject(js.value);
      if (js.kind !== 'call' || js.name !== INPUT_CALL || schema === undefined) return [];
      const responseSchema = evenObjectSchemas(schema, asObject(py.value).responseSchema, opened);
      return sameJson(responseSchema, schema) ? [] : [set(js, { value: { ...rest, responseSchema } })];
    }),
};
