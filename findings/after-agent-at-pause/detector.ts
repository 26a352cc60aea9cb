import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, hasCallback, isCallbacks, stepsAfter } from '../../harness/known/evidence.ts';
import { unmatchedSteps } from '../../harness/known/recogniser.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn) =>
      turn.pairs.flatMap((pair): Occurrence[] => {
        const runs = pair.py.kind === 'confirmation' ? 'py' : pair.py.name === 'credentialRequest' && 'js';
        if (!runs || pair.py.outside || hasCallback(view, pair.py.author, 'afterAgent') === false) return [];
        const pause = pair[runs];
        const own = stepsAfter(turn[runs], pause).filter(
          ({ author, event }) => author === pause.author && event > pause.event,
        );
        const next = own.find(
          (step) => !isPauseResponse(step) && !holds(eventWith(turn[runs], step), 'result') && !step.longRunning,
        );
        const event = next && unmatchedSteps(turn, runs).includes(next) ? eventWith(turn[runs], next) : [];
        return isCallbacks(view.traces[runs], event)
          ? [{ affects: holds(event, 'text') ? 'branch' : 'value', explains: event }]
          : [];
      }),
    ),
};
