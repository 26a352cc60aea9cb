import { asObject, asText } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const plain = (message: string): string =>
  message
    .replace(/in state schema '\w+'/, 'in the state schema')
    .replaceAll('"', "'")
    .replaceAll("', '", "','");

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const [ours, theirs] = [asText(asObject(py.value).message), asText(asObject(js.value).message)];
      const isRefusal = py.kind === 'error' && ours.includes('is not declared in state schema');
      return isRefusal && plain(ours) === plain(theirs)
        ? set(js, { value: { ...asObject(js.value), message: ours } })
        : [];
    }),
};
