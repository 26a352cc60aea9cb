import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const NO_DATA = /\[Artifact: ([^\n]+?)\. No inline data was provided\.\]/g;
const NO_SIZE = '[Binary artifact: $1, size: 0.0 KB. Content cannot be displayed inline.]';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) =>
      js.history.flatMap((item) => {
        if (typeof item.value !== 'string') return [];
        const value = item.value.replaceAll(NO_DATA, NO_SIZE);
        return value !== item.value && py.history.some((each) => each.value === value) ? [set(item, { value })] : [];
      }),
    ),
};
