import type { Cause } from '../../harness/known/cause.ts';
import { jsLacks, reachesFor } from '../../harness/known/lacked-features.ts';

export const cause: Cause = {
  occurrences(view) {
    const hasAny = view.traces.js.turns.some(({ steps }) => steps.some(({ kind }) => kind === 'widget'));
    if (hasAny || !jsLacks(view, 'renderUiWidget')) return [];
    // A port that compiles can only leave the widget out.
    const leftOut = view.turns.flatMap(({ only }) => only.py.filter(({ kind }) => kind === 'widget'));
    return [...reachesFor(view, 'renderUiWidget'), { affects: 'value', explains: leftOut }];
  },
};
