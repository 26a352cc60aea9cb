import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { jsLacks, reachesFor } from '../../harness/known/lacked-features.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

const PLUGIN = 'ReflectAndRetryToolPlugin';

export const cause: Cause = {
  occurrences(view) {
    const guided = view.turns.flatMap(({ py, js, only, pairs }) =>
      savedSteps(py).flatMap((result): Occurrence[] => {
        if (
          asObject(result.value).response_type !== 'ERROR_HANDLED_BY_REFLECT_AND_RETRY_PLUGIN' ||
          result.kind !== 'result'
        )
          return [];
        const theirs = pairs.find((pair) => pair.py === result)?.js;
        const unknown = only.js.filter((step) => errorTextOf(step).startsWith(`Function ${result.name} is not found`));
        const failed = theirs
          ? errorInResult(theirs).startsWith('Error in tool')
          : unknown.length > 0 && js.outcome === 'completed';
        return failed ? [{ affects: theirs ? 'value' : 'branch', explains: [result, ...unknown] }] : [];
      }),
    );
    return [...reachesFor(view, PLUGIN), ...(jsLacks(view, PLUGIN) ? guided : [])];
  },
};
