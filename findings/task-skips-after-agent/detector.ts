import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, hasCallback, isCallbacks, stepsAfter } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only, py }) =>
      pairs.flatMap(({ py: result }): Occurrence[] => {
        const { kind, name, author, outside } = result;
        if (kind !== 'result' || name !== 'finish_task' || outside || hasCallback(view, author, 'afterAgent') === false)
          return [];
        const next = stepsAfter(py, result).find((step) => step.event > result.event && step.author === author);
        const event = next && only.py.includes(next) ? eventWith(py, next) : [];
        return isCallbacks(view.traces.py, event)
          ? [{ affects: holds(event, 'text') ? 'branch' : 'value', explains: event }]
          : [];
      }),
    ),
};
