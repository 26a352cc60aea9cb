import { changesBetween } from '../../harness/compare/changes.ts';
import { isRewrapped } from '../../harness/compare/rewrapped.ts';
import type { Json } from '../../harness/core/json.ts';
import { asList, asObject, valueAt } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, loneInEvent } from '../../harness/known/evidence.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { PyJs, View } from '../../harness/known/view.ts';
import { errorInResult } from '../../harness/trace/framework.ts';
import type { Fact, HistoryItem, RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...inSessions(view), ...inAgentTools(view)] };

const inSessions = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only }) =>
    pairs
      .filter((pair) => !pair.py.outside && isRefusedByJs(view, pair, callOf(view.traces.js, pair.js)?.value))
      .map(({ py }): Occurrence => ({ affects: 'branch', explains: [py, ...loneInEvent(only.py, py)] })),
  );

/** There, the result shows only in the requests that follow it. */
const inAgentTools = (view: View): Occurrence[] =>
  view.requests
    .filter(({ js }) => agentToolAround(view.traces.js, js.agent))
    .map(({ js: { history }, pairs }) => {
      const callsBefore = (result: HistoryItem) =>
        history.slice(0, history.indexOf(result)).filter(({ kind, name }) => kind === 'call' && name === result.name);
      const refused = pairs.filter((pair) => isRefusedByJs(view, pair, callsBefore(pair.js).at(-1)?.value));
      return { affects: 'value', explains: refused.map(({ js }) => js) };
    });

function isRefusedByJs({ requests }: View, { py, js }: PyJs<Fact>, args: Json | undefined): boolean {
  const issues = asList(tryParseJson(errorInResult(js).replace(/^Error in tool '[^']*': /, ''))).map(asObject);
  if (issues.length === 0 || errorInResult(py).startsWith('Invoking `')) return false;
  const wereGiven = issues.every(
    ({ code, path }) => code !== undefined && valueAt(args, asList(path).map(String)) !== undefined,
  );
  // Where the port declares other types, it is the port that refuses them.
  const declares = ({ tools }: RequestTrace) => valueAt(tools, [js.name, 'parameters']);
  return (
    wereGiven &&
    requests.every((request) => changesBetween(declares(request.py), declares(request.js)).every(isRewrapped))
  );
}
