import { type Cause, signatureOf } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests
      .filter(({ js }) => js.streaming && !js.config.interactionsApi)
      .flatMap(({ pairs }) =>
        pairs
          .filter(({ py, js }, index) => {
            const lastSigned = pairs.slice(0, index).findLast((earlier) => earlier.py.signature);
            return js.kind === 'call' && !py.signature && js.signature && js.signature === lastSigned?.py.signature;
          })
          .map(({ js }) => ({ affects: 'value', explains: [signatureOf(js)] })),
      ),
};
