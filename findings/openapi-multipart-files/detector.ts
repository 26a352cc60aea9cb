import { asText } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

const AS_FILE = '; filename="upload"\r\nContent-Type: application/octet-stream';

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }) => {
      const body = asText(py.body);
      return body.includes(AS_FILE) && body.replaceAll(AS_FILE, '') === js.body ? [['body']] : [];
    }),
};
