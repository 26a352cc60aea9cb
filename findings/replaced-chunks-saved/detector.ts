import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, hasHook } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only }) =>
      pairs.flatMap(({ py, js }): Occurrence[] => {
        if (py.kind !== 'text' || py.outside || py.value === js.value || js.pieces?.at(-1) !== py.value) return [];
        if (bothDeclare(view, (outline) => hasHook(outline, js.author, 'afterModel')) === false) return [];
        // What adk-js saved ahead of the whole answer is what adk-python sent in pieces.
        const saved = js.pieces.slice(0, -1).join('');
        const sent = only.py.filter(({ outside, kind, value }) => outside && kind === 'text' && value === saved);
        const extra = only.js.filter(
          ({ outside, kind, value }) => outside && kind === 'text' && js.pieces?.includes(asText(value)),
        );
        return sent.length > 0 || saved === py.value ? [{ affects: 'branch', explains: [py, ...sent, ...extra] }] : [];
      }),
    ),
};
