import { canonical } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { jsLacks, reachesFor } from '../../harness/known/lacked-features.ts';
import type { Fact } from '../../harness/trace/trace.ts';

const PLUGIN = 'MultimodalToolResultsPlugin';

export const cause: Cause = {
  occurrences(view) {
    const isUsed = view.traces.py.outline?.plugins.some(({ kind }) => kind === PLUGIN) && jsLacks(view, PLUGIN);
    const holdsMedia = ({ value }: Fact) => /"(inlineData|fileData)":/.test(canonical(value));
    const results = view.steps.filter(({ js }) => js.kind === 'result' && holdsMedia(js));
    const media =
      view.steps.length > 0 && results.length > 0
        ? [...view.turns, ...view.requests].flatMap(({ only }) => only.py.filter(({ kind }) => kind === 'media'))
        : [];
    const shown: Occurrence = { affects: 'value', explains: [...results.map(({ py }) => py), ...media] };
    return [...reachesFor(view, PLUGIN), ...(isUsed ? [shown] : [])];
  },
};
