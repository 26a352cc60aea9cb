import type { Cause } from '../../harness/known/cause.ts';
import { differInCount } from '../../harness/known/plugins.ts';

export const cause: Cause = {
  occurrences({ turns, traces }) {
    const plugins = traces.py.outline?.plugins ?? [];
    const counting = plugins.filter(({ hooks }) => hooks.includes('afterRun'));
    // The runner saves an early answer as the model's, and not as an agent's.
    const first = turns.findIndex(({ pairs }) => pairs.some(({ js }) => js.author === 'model' && !js.outside));
    if (first < 0 || !plugins.some(({ hooks }) => hooks.includes('beforeRun'))) return [];
    const counted = turns
      .slice(first + 1)
      .flatMap(({ pairs }) => pairs.filter(({ py, js }) => differInCount(counting, py, js)));
    return [{ affects: 'value', explains: counted.map(({ py }) => py) }];
  },
};
