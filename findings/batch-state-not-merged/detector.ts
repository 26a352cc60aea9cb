import type { Json } from '../../harness/core/json.ts';
import { isObject, sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, eventWith } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, js }) =>
      pairs.flatMap((write): Occurrence[] => {
        if (!isStateWrite(write.js) || !isPartOf(write.js.value, write.py.value)) return [];
        const writers = eventWith(js, write.js).filter(
          ({ kind, name, author }) =>
            kind === 'result' && bothDeclare(view, (outline) => toolOf(outline, name, author)?.usesState) !== false,
        );
        return writers.length > 1 ? [{ affects: 'value', explains: [write.py] }] : [];
      }),
    ),
};

function isPartOf(part: Json | undefined, whole: Json | undefined): boolean {
  return isObject(part) && isObject(whole)
    ? Object.keys(part).length > 0 &&
        Object.entries(part).every(([key, value]) => sameJson(value, whole[key]) || isPartOf(value, whole[key]))
    : false;
}
