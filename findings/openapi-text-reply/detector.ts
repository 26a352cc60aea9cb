import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { operationOf } from '../../harness/known/openapi.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts.flatMap(({ py, js }) => {
      if (js.kind !== 'result' || !operationOf(traces.js, js.name)) return [];
      const { text, message } = asObject(py.value);
      if (typeof text !== 'string' || !sameJson(js.value, { result: text })) return [];
      const isNote = text.trim() === '' && /was empty\. Status Code: \d+$/.test(asText(message));
      return [set(js, { value: { text, ...(isNote && { message }) } })];
    }),
};
