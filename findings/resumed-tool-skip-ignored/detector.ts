import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, eventWith, isSkip, stepsAfter } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns.flatMap(({ pairs, only, js, index }) =>
      pairs.flatMap(({ js: result }): Occurrence[] => {
        const isResumed =
          result.kind === 'result' &&
          result.author !== 'user' &&
          !result.outside &&
          (callOf(traces.js, result)?.position.turn ?? index) < index;
        if (!isResumed || !eventWith(js, result).some(isSkip)) return [];
        const asked = onlyRequests.js.filter(({ turn, agent }) => turn === index && agent === result.author);
        const [next] = stepsAfter(js, result).filter(
          (step) => step.event > result.event && step.author === result.author && only.js.includes(step),
        );
        return asked.length > 0
          ? [{ affects: 'branch', explains: [...asked.slice(0, 1), ...(next ? [next] : [])], altersInput: true }]
          : [];
      }),
    ),
};
