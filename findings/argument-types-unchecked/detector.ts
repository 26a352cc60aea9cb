import { changesBetween } from '../../harness/compare/changes.ts';
import { isRewrapped } from '../../harness/compare/rewrapped.ts';
import { asList, asObject, valueAt } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, loneInEvent } from '../../harness/known/evidence.ts';
import { errorInResult } from '../../harness/trace/framework.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, requests, traces }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs.flatMap(({ py, js }): Occurrence[] => {
        const issues = asList(tryParseJson(errorInResult(js).replace(/^Error in tool '[^']*': /, ''))).map(asObject);
        if (py.outside || issues.length === 0 || errorInResult(py).startsWith('Invoking `')) return [];
        const args = callOf(traces.js, js)?.value;
        const wereGiven = issues.every(
          ({ code, path }) => code !== undefined && valueAt(args, asList(path).map(String)) !== undefined,
        );
        // Where the port declares other types, it is the port that refuses them.
        const declares = ({ tools }: RequestTrace) => valueAt(tools, [js.name, 'parameters']);
        const areAlike = requests.every((request) =>
          changesBetween(declares(request.py), declares(request.js)).every(isRewrapped),
        );
        return wereGiven && areAlike ? [{ affects: 'branch', explains: [py, ...loneInEvent(only.py, py)] }] : [];
      }),
    ),
};
