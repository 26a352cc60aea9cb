import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL = /The auth response is malformed/;

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ py, only }): Occurrence[] => {
      const failure = failureWith(py, REFUSAL);
      const again = only.js.find(({ kind, name, node }) => kind === 'call' && name === CREDENTIAL_CALL && node);
      if (!again || failure.length === 0) return [];
      return [{ affects: 'run', explains: [...failure, again] }];
    }),
  symptoms: failedTurns('py', REFUSAL),
};
