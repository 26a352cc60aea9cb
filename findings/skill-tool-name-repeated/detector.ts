import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

const REFUSAL = /Duplicate tool name: /;

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = failureWith(js, REFUSAL);
      const loadsSkill = py.steps.some(({ kind, name }) => kind === 'result' && name === 'load_skill');
      return failure.length > 0 && py.outcome === 'completed' && loadsSkill && isSkillTool(view, 'load_skill')
        ? [{ affects: 'run', explains: failure }]
        : [];
    }),
  symptoms: ({ turns, requests }, runtime) =>
    turns.flatMap((each, turn) =>
      runtime === 'js' && failureWith(each, REFUSAL).length > 0 && requests.some(({ tools }) => 'load_skill' in tools)
        ? [{ turn, rules: ['outcome'] }]
        : [],
    ),
};
