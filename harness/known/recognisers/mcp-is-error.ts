import { asObject } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const mcpIsError: Recogniser = {
  id: 'mcp-is-error',
  edits: ({ facts }) =>
    facts.flatMap(({ py, js }) => {
      const [ours, theirs] = [asObject(py.value), asObject(js.value)];
      const isDefault =
        py.kind === 'result' &&
        Array.isArray(ours.content) &&
        ours.isError === false &&
        Array.isArray(theirs.content) &&
        theirs.isError === undefined;
      return isDefault ? [set(js, { value: { ...theirs, isError: false } })] : [];
    }),
};
