import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore, savedSteps } from '../../harness/known/evidence.ts';
import { PYTHONS_REFUSAL, refusalIn } from '../../harness/known/waiting-task.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, asRecorded }) =>
    turns.flatMap(({ py, js, only, index }): Occurrence[] => {
      const pending = pendingBefore(traces.js, index);
      const answers = only.py.filter(({ author, kind }) => author === 'user' && kind === 'result');
      // To adk-js, a node tool's call is pending too while it has no result.
      const results = traces.js.turns
        .slice(0, index)
        .flatMap(savedSteps)
        .filter(({ kind }) => kind === 'result');
      const hasResult = ({ call }: Step) => results.some((result) => result.call === call);
      const awaited = pendingBefore(asRecorded.js, index).filter(
        (step) => !hasResult(step) || pending.some(({ call }) => call === step.call),
      );
      if (refusalIn(js) && answers.length > 0 && answers.length < awaited.length)
        return [{ affects: 'branch', explains: answers }];

      const text = only.js.find(({ author, kind }) => author === 'user' && kind === 'text');
      const haveResults = pending.every(hasResult);
      return text && pending.length > 0 && haveResults && py.steps.some(({ value }) => value === PYTHONS_REFUSAL)
        ? [{ affects: 'branch', explains: [text] }]
        : [];
    }),
};
