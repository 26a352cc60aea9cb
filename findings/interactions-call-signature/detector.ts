import { type Cause, signatureOf } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests
      .filter(({ py, js }) => py.config.interactionsApi && js.config.interactionsApi)
      .flatMap(({ pairs }) =>
        pairs
          .filter(({ py, js }) => js.kind === 'call' && js.signature && !py.signature)
          .map(({ js }) => ({ affects: 'value', explains: [signatureOf(js)] })),
      ),
};
