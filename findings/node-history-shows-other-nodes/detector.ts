import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  bothDeclare,
  isLaunched,
  isNode,
  sameData,
  savedSteps,
  turnAfterHandover,
} from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js, only }): Occurrence[] => {
      // No outline lists an agent that code launches, but only history gives it two messages of the user.
      const hasHistory =
        isLaunched(view.traces.js, js.agent ?? '') &&
        py.history.filter(({ kind, role }) => kind === 'text' && role === 'user').length > 1;
      const asksForIt = bothDeclare(
        view,
        (outline) => isNode(outline, js.agent ?? '') && memberOf(outline, js.agent)?.asksForHistory,
      );
      if (!hasHistory && !asksForIt) return [];
      // In a cycle or a retry, adk-python also hides what the node itself did in its other runs.
      const runsAgain = view.asRecorded.py.turns
        .flatMap(savedSteps)
        .some(({ author, node }) => author === js.agent && /@\d/.test(node));
      // Nor does it know its own steps under the paths that adk-js gave them before a hand-over.
      const ranOnJs = turnAfterHandover(view, 'js') ?? 0;
      const others = view.asRecorded.js.turns
        .slice(0, js.turn + 1)
        .flatMap(({ steps }) => steps)
        .filter(
          ({ author, event, outside, position }) =>
            !outside && event > 0 && (author !== js.agent || runsAgain || position.turn < ranOnJs),
        );
      // Without a session, the inputs are known from what adk-python's nodes were shown.
      const inputs = view.traces.py.requests.flatMap(({ history }) => history.filter(({ role }) => role === 'user'));
      const isOthers = (item: HistoryItem) =>
        view.traces.js.hasSession
          ? quotesAny(item, others)
          : item.speaker === undefined
            ? item.kind === 'text' && inputs.some(({ value }) => sameData(value, item.value))
            : bothDeclare(view, (outline) => isNode(outline, item.speaker ?? ''));
      return [{ affects: 'value', explains: only.js.filter(isOthers) }];
    }),
};
