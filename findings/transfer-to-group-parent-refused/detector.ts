import { memberOf, parentOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

/** The second is for an agent that has been resumed. */
const REFUSALS = [
  /Agent (\w+) is not allowed to transfer to agent (\w+)/,
  /Cannot transfer from '(\w+)' to parent agent '(\w+)'/,
];

export const cause: Cause = refusalBy('py', (words, { outline }) => {
  const [, agent = '', target] = REFUSALS.map((refusal) => refusal.exec(words)).find(Boolean) ?? [];
  return target !== undefined && parentOf(outline, agent) === target && memberOf(outline, target)?.kind !== 'llm';
});
