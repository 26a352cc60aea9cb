import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { answerOf, isNode } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy(
  'js',
  (words, { outline, requests }) =>
    /"code": "invalid_type"/.test(words) &&
    requests.some((request) => {
      const { agent = '' } = request;
      const isTyped = outline && isNode(outline, agent) && memberOf(outline, agent)?.hasOutputSchema;
      return (
        isTyped &&
        answerOf(request).some(({ kind, name }) => kind === 'call' && toolOf(outline, name, agent)?.kind === 'node')
      );
    }),
);
