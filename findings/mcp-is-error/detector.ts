import { asObject } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts.flatMap(({ py, js }) => {
      const [ours, theirs] = [asObject(py.value), asObject(js.value)];
      const isDefault =
        py.kind === 'result' &&
        !toolOf(traces.py.outline, py.name) &&
        Array.isArray(ours.content) &&
        ours.isError === false &&
        Array.isArray(theirs.content) &&
        theirs.isError === undefined;
      return isDefault ? [set(js, { value: { ...theirs, isError: false } })] : [];
    }),
};
