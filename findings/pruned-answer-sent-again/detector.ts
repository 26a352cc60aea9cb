import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { compactorsOfJs } from '../../harness/known/compaction.ts';
import { eventWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences(view) {
    if (!compactorsOfJs(view).some(({ kind }) => kind === 'TrajectoryThoughtPruningCompactor')) return [];
    const besideThoughts = view.turns.flatMap(({ js }) =>
      js.steps.filter(({ kind, outside }) => kind === 'thought' && !outside).flatMap((step) => eventWith(js, step)),
    );
    return view.turns.flatMap(({ only, index }) =>
      only.js
        .filter(({ kind, name }) => kind === 'delivery' && name === 'onlySent')
        .filter((sent) =>
          besideThoughts.some(
            ({ author, kind, name, value, position }) =>
              position.turn <= index && sameJson(sent.value, { author, kind, name, value }),
          ),
        )
        .map((sent): Occurrence => ({ affects: 'value', explains: [sent] })),
    );
  },
};
