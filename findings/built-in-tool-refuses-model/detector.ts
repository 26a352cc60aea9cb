import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, requestsIn } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL =
  /(search|maps|context|grounding) tool (is not supported for model|requires Gemini 2|can ?not be used with .*Gemini 1)/i;
const BUILT_IN = ['googleSearch', 'googleMaps', 'urlContext', 'enterpriseWebSearch', 'retrieval'];

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ js, index }): Occurrence[] => {
      const isOffered = requestsIn(traces.py, index).some(({ tools }) => BUILT_IN.some((name) => name in tools));
      const failure = isOffered ? failureWith(js, REFUSAL) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', REFUSAL, ['outcome', 'requests']),
};
