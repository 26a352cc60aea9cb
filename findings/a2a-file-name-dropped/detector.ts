import { asObject } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ steps, traces }) =>
    steps.flatMap(({ py, js }) => {
      const { displayName } = asObject(py.value);
      const isUpload = traces.py.via === 'a2a' && py.author === 'user' && py.kind === 'media';
      return isUpload && displayName && !('displayName' in asObject(js.value))
        ? [set(js, { value: { ...asObject(js.value), displayName } })]
        : [];
    }),
};
