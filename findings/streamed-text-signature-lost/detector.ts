import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap((request) =>
      request.pairs
        .filter(
          ({ py, js }) => request.js.streaming && py.kind === 'text' && py.signature && js.signature === undefined,
        )
        .map(({ py, js }) => set(js, { signature: py.signature })),
    ),
};
