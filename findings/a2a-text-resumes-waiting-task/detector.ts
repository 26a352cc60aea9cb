import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore } from '../../harness/known/evidence.ts';
import { refusalIn } from '../../harness/known/waiting-task.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ js, only }): Occurrence[] => {
      const text = only.py.find((step) => skipsAnswer(traces.py, step));
      return text && refusalIn(js) ? [{ affects: 'branch', explains: [text] }] : [];
    }),
};

const skipsAnswer = (run: Trace, { author, kind, position }: Step): boolean =>
  run.a2aExecutor === undefined && author === 'user' && kind === 'text' && pendingBefore(run, position.turn).length > 0;
