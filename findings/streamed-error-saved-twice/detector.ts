import { sameJson } from '../../harness/core/json.ts';
import { answerOf, loneInEvent, requestsIn } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ pairs, only, index }) => {
      if (!requestsIn(traces.js, index).some((request) => request.streaming && answerOf(request).length === 0))
        return [];
      const isRepeat = (step: Step) =>
        pairs.some(
          ({ js }) =>
            js.kind === 'error' &&
            Math.abs(js.event - step.event) === 1 &&
            js.author === step.author &&
            sameJson(js.value, step.value),
        );
      return only.js
        .filter((step) => step.kind === 'error' && !step.outside && isRepeat(step))
        .flatMap((step) => loneInEvent(only.js, step))
        .map(drop);
    }),
};
