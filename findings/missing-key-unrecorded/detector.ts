import { asObject, asText } from '../../harness/core/json.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';

const NOT_FOUND = /Context variable not found: `[^`]+`/;

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) => {
      const words = js.outcome === 'failed' ? NOT_FOUND.exec(js.detail ?? '')?.[0] : undefined;
      return only.py
        .filter(({ kind, value }) => words && kind === 'error' && asText(asObject(value).message).includes(words))
        .map(drop);
    }),
};
