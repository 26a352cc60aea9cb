import { sameJson } from '../../harness/core/json.ts';
import { RULE_NAMES } from '../../harness/core/rules.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ py, js, pairs, index }): Occurrence[] => {
      const request = requestsIn(traces.js, index).find(({ hasPartialArguments }) => hasPartialArguments);
      const calls = savedSteps(js).filter(({ kind }) => kind === 'call');
      const nameless = calls.find(({ name }) => name === '');
      if (
        !(traces.js.via ? request : nameless) ||
        savedSteps(py).some(({ kind, name }) => kind === 'call' && name === '')
      )
        return [];
      const first = calls.findLast(
        ({ name, position }) => name !== '' && position.step <= (request ?? nameless ?? js).position.step,
      );
      // A piece that is taken for a whole call has no arguments.
      if (!nameless && first && !sameJson(first.value, {})) return [];
      const pieces = py.steps.filter(({ kind, outside, isCopy }) => kind === 'call' && outside === 'server' && !isCopy);
      const joined = pairs.find((pair) => pair.js === first)?.py;
      return [{ affects: 'run', explains: [first ?? [], joined ?? [], nameless ?? [], pieces].flat() }];
    }),
  symptoms: ({ requests }, runtime) =>
    requests.flatMap(({ turn, hasPartialArguments }) =>
      runtime === 'js' && hasPartialArguments ? [{ turn, rules: [...RULE_NAMES] }] : [],
    ),
};
