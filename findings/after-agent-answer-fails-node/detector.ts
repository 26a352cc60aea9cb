import { literalsIn } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { hasHook } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';

export const cause: Cause = refusalBy('py', (words, { outline }) => {
  const agents = Object.entries(outline?.members ?? {}).filter(([, { kind }]) => kind === 'llm');
  if (!outline || !agents.some(([name]) => hasHook(outline, name, 'afterAgent'))) return false;
  // With an output schema it fails earlier, on the callback's text.
  return (
    words.includes('Output already set') ||
    literalsIn(outline).some((text) => text.length > 3 && words.includes(`input_value='${text}`))
  );
});
