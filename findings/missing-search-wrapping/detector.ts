import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';

/** The agent tool in which adk-python wraps the search. */
const WRAPPER = 'google_search_agent';

export const cause: Cause = {
  occurrences: ({ requests, turns }) =>
    requests.flatMap(({ py, js }): Occurrence[] => {
      if (
        !Object.hasOwn(py.tools, WRAPPER) ||
        Object.hasOwn(js.tools, WRAPPER) ||
        !Object.hasOwn(js.tools, 'googleSearch')
      )
        return [];
      const unknown = turns.flatMap(({ only }) =>
        only.js.filter((step) => errorTextOf(step).startsWith(`Function ${WRAPPER} is not found`)),
      );
      const call = turns
        .flatMap(({ pairs }) => pairs)
        .find((pair) => pair.py.kind === 'call' && pair.py.name === WRAPPER);
      return [
        { affects: 'value', explains: [within(py, `/tools/${WRAPPER}`), within(py, '/tools/googleSearch')] },
        { affects: 'branch', explains: unknown, after: call },
      ];
    }),
};
