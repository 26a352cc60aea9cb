import type { Cause } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.map(({ only, js }) => ({
      affects: 'value',
      explains: only.py.filter(
        ({ kind, name, speaker }) =>
          kind === 'result' &&
          speaker === 'user' &&
          js.history.some((item) => item.kind === 'call' && item.name === name && item.speaker),
      ),
    })),
};
