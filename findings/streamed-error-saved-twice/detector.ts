import { sameJson } from '../../harness/core/json.ts';
import { answerOf, loneInEvent, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ pairs, only, index, js: turn }) => {
      if (!requestsIn(traces.js, index).some((request) => request.streaming && answerOf(request).length === 0))
        return [];
      const isRepeat = (step: Step) =>
        pairs.some(
          ({ js }) =>
            js.kind === 'error' &&
            js !== step &&
            !savedSteps(turn).some(
              ({ author, event }) => author === step.author && (event - js.event) * (event - step.event) < 0,
            ) &&
            js.author === step.author &&
            sameJson(js.value, step.value),
        );
      // The repeat may have paired up with a later agent's error.
      const unmatched = [
        ...only.js,
        ...pairs.filter(({ py, js }) => py.kind === 'error' && py.author !== js.author).map(({ js }) => js),
      ];
      const repeats = unmatched
        .filter((step) => step.kind === 'error' && !step.outside && isRepeat(step))
        .flatMap((step) => loneInEvent(unmatched, step));
      return repeats.map(drop);
    }),
};
