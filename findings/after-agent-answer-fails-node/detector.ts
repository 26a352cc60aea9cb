import { allMembers, hasHook } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { liesIn } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy('py', (words, { outline }) => {
  const nodes = allMembers(outline).filter(
    ([name, { kind }]) =>
      outline && kind === 'llm' && liesIn(outline, name, 'workflow') && hasHook(outline, name, 'afterAgent'),
  );
  // With an output schema it fails earlier, on the callback's text.
  const literals = [...nodes.map(([, node]) => node), ...(outline?.plugins ?? [])].flatMap((code) => code.literals);
  return (
    nodes.length > 0 &&
    (words.includes('Output already set') ||
      literals.some((text) => text.length > 3 && words.includes(`input_value='${text}`)))
  );
});
