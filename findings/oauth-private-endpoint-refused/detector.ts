import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { RULES_OF_A_RESUMED_TOOL } from '../../harness/known/credentials.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSED = /SSRF protection: OAuth2 token endpoint/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = failureWith(js, REFUSED);
      return failure.length > 0 && py.outcome === 'completed' ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', REFUSED, RULES_OF_A_RESUMED_TOOL),
};
