import type { Json } from '../../harness/core/json.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf } from '../../harness/known/evidence.ts';

const EMPTY: Json[] = [{}, { result: '' }, { result: 0 }, { result: false }, { results: [] }];

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only }) =>
      only.js
        .filter(
          (step) =>
            step.kind === 'result' && !step.outside && step.author !== 'user' && callOf(traces.js, step)?.longRunning,
        )
        .filter(({ value }) => EMPTY.some((empty) => sameJson(empty, value)))
        .map((result): Occurrence => ({ affects: 'branch', explains: [result] })),
    ),
};
