import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, pairs, py }) =>
      savedSteps(py).flatMap(({ kind, name, author, event }): Occurrence[] => {
        const isPassedUp = (run: Trace) => toolOf(run.outline, name, author)?.propagatesGrounding;
        if (kind !== 'result' || !isPassedUp(traces.py) || isPassedUp(traces.js)) return [];
        const reads = memberOf(traces.py.outline, author)?.literals.some((text) => text.includes('grounding_metadata'));
        const next = savedSteps(py).find((step) => step.event > event && step.author === author)?.event;
        const writes = [...only.py, ...pairs.map((pair) => pair.py)].filter(
          (step) => isStateWrite(step) && step.event === next,
        );
        const sources = only.py.filter((step) => step.name === 'groundingMetadata' && step.event === next);
        return [{ affects: 'value', explains: reads ? [...sources, ...writes] : sources }];
      }),
    ),
};
