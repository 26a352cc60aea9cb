import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, py, js }) =>
      pairs.flatMap((error): Occurrence[] => {
        const code = error.py.kind === 'error' && !error.py.outside ? asText(asObject(error.py.value).code) : '';
        const failure = code
          ? failureWith(js, (text) => /Node '[^']*' failed: /.test(text) && text.includes(code))
          : [];
        return failure.length > 0 && py.outcome === 'completed'
          ? [{ affects: 'run', explains: failure, after: error }]
          : [];
      }),
    ),
};
