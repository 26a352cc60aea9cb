import { INPUT_CALL } from '../../core/framework-calls.ts';
import { asObject, type JsonObject, omit, sameJson } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';
import { evenObjectSchemas } from '../schemas.ts';

const opened = (js: JsonObject, py: JsonObject): JsonObject =>
  js.additionalProperties === false && py.additionalProperties === undefined ? omit(js, ['additionalProperties']) : js;

export const pauseSchemaClosed: Recogniser = {
  id: 'pause-schema-closed',
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const { responseSchema: schema, ...rest } = asObject(js.value);
      if (js.kind !== 'call' || js.name !== INPUT_CALL || schema === undefined) return [];
      const responseSchema = evenObjectSchemas(schema, asObject(py.value).responseSchema, opened);
      return sameJson(responseSchema, schema) ? [] : [set(js, { value: { ...rest, responseSchema } })];
    }),
};
