import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, pendingBefore } from '../../harness/known/evidence.ts';
import { PYTHONS_REFUSAL, refusalIn } from '../../harness/known/waiting-task.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ py, js, only, index }): Occurrence[] => {
      const pending = pendingBefore(traces.js, index);
      const answers = only.py.filter(({ author, kind }) => author === 'user' && kind === 'result');
      if (refusalIn(js) && answers.length > 0 && answers.length < pending.length)
        return [{ affects: 'branch', explains: answers }];

      const text = only.js.find(({ author, kind }) => author === 'user' && kind === 'text');
      const results = traces.js.turns
        .slice(0, index)
        .flatMap(agentSteps)
        .filter(({ kind }) => kind === 'result');
      const haveResults = pending.every(({ call }) => results.some((result) => result.call === call));
      return text && pending.length > 0 && haveResults && py.steps.some(({ value }) => value === PYTHONS_REFUSAL)
        ? [{ affects: 'branch', explains: [text] }]
        : [];
    }),
};
