import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { eventWith, isSkip, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only, py, js }) =>
      pairs.flatMap((pause): Occurrence[] => {
        if (pause.py.kind !== 'confirmation') return [];
        const interim = savedSteps(py).find(({ kind, call }) => kind === 'result' && call === pause.py.call);
        const isSkipped = [interim, pause.py].some((step) => step && eventWith(py, step).some(isSkip));
        if (!interim || isPauseResponse(interim) || isSkipped) return [];
        const sequel = (turn: Turn, after: Step) =>
          stepsAfter(turn, after).filter(
            ({ author, role, event }) => author === interim.author && role === 'model' && event > after.event,
          );
        const [next] = sequel(py, interim).filter(({ name }) => name !== CONFIRMATION_CALL);
        const stopped = sequel(js, pause.js).length === 0;
        return stopped
          ? [{ affects: 'branch', explains: next && only.py.includes(next) ? [next] : [], after: pause }]
          : [];
      }),
    ),
};
