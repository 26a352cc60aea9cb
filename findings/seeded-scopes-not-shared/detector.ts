import type { Cause } from '../../harness/known/cause.ts';
import { effectsOfLost } from '../../harness/known/lost-state.ts';

export const cause: Cause = {
  occurrences(view) {
    const { tables, initialState = {}, turns } = view.traces.js;
    if (tables || !turns.some(({ seeded }) => seeded)) return [];
    return effectsOfLost(view, (turn) => {
      const seeds = turns
        .slice(0, turn + 1)
        .flatMap(({ seeded }, index) => (seeded ? [seeded] : index === 0 ? [initialState] : []));
      const own = seeds.pop() ?? {};
      const earlier = seeds.flatMap((seed) => Object.entries(seed));
      return Object.fromEntries(earlier.filter(([key]) => /^(user|app):/.test(key) && !(key in own)));
    });
  },
};
