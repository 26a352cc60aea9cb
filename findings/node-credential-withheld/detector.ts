import type { Located } from '../../harness/compare/difference.ts';
import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL = /The auth response is malformed/;

export const cause: Cause = {
  occurrences: ({ turns, steps }) =>
    turns.flatMap(({ py, only }): Occurrence[] => {
      const failure = failureWith(py, REFUSAL);
      const again = only.js.find(({ kind, name, node }) => kind === 'call' && name === CREDENTIAL_CALL && node);
      if (!again || failure.length === 0) return [];
      // The request keeps its id, and so is labelled as an extra one wherever it shows.
      const isLabel = ({ path, about }: Located) =>
        /\/(?:functionCallId|@call)$/.test(path) &&
        steps.some(({ js }) => js.call === again.call && js === about.steps?.candidate);
      return [{ affects: 'run', explains: [...failure, again, isLabel] }];
    }),
  symptoms: failedTurns('py', REFUSAL),
};
