import { sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { hasFailed, loneInEvent } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, py }) =>
      only.js.flatMap((result): Occurrence[] => {
        const isNodes = ({ kind, name, author }: Step) =>
          kind === 'result' && toolOf(traces.js.outline, name, author)?.kind === 'node';
        if (result.outside || !isNodes(result) || !sameJson(result.value, { result: null }) || hasFailed(py)) return [];
        return [{ affects: 'branch', explains: loneInEvent(only.js, result).filter(isNodes), altersInput: true }];
      }),
    ),
};
