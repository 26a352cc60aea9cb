import { sameJson } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, failureWith, turnsWith } from '../../harness/known/evidence.ts';

const NO_ACTIONS = /Cannot read properties of undefined \(reading '(skipSummarization|escalate)'\)/;

export const cause: Cause = {
  occurrences: (view) =>
    bothDeclare(view, hasErrorHook)
      ? view.turns.flatMap(({ js, pairs }): Occurrence[] => {
          const failure = failureWith(js, NO_ACTIONS);
          const answer = pairs.find((pair) => pair.js.author === '' && sameJson(pair.py.value, pair.js.value));
          return failure.length > 0 && answer ? [{ affects: 'run', explains: [answer.js, ...failure] }] : [];
        })
      : [],
  symptoms: (run, runtime) =>
    runtime === 'js' && run.outline && hasErrorHook(run.outline)
      ? turnsWith(run, ({ author }, turn) => author === '' && failureWith(turn, NO_ACTIONS).length > 0, [
          'outcome',
          'errors',
        ])
      : [],
};

const hasErrorHook = ({ plugins }: Outline): boolean => plugins.some(({ hooks }) => hooks.includes('onModelError'));
