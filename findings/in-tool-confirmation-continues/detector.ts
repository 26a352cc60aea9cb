import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { eventWith, isSkip, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => (view.traces.js.hasSession ? inSessions(view) : inRequests(view)),
};

const inSessions = ({ turns }: View): Occurrence[] =>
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
      const next = sequel(py, interim).find((step) => step.name !== CONFIRMATION_CALL && only.py.includes(step));
      const stopped = sequel(js, pause.js).length === 0;
      return stopped
        ? [{ affects: 'branch', explains: next ? [next] : [], after: pause, altersInput: next !== undefined }]
        : [];
    }),
  );

/** Where adk-js saved nothing, adk-python's session still says which result was an interim one. */
const inRequests = ({ onlyRequests, traces }: View): Occurrence[] =>
  onlyRequests.py
    .filter(({ turn, history }) =>
      traces.py.turns[turn]?.steps.some(({ kind, name }) => kind === 'confirmation' && name === history.at(-1)?.name),
    )
    .map((request) => ({ affects: 'branch', explains: [request] }));
