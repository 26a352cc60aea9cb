import { memberOf, parentOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy('py', (words, { outline }) => {
  const [, agent = '', target] = /Agent (\w+) is not allowed to transfer to agent (\w+)/.exec(words) ?? [];
  return target !== undefined && parentOf(outline, agent) === target && memberOf(outline, target)?.kind !== 'llm';
});
