import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import { hasHook, memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, hasFailed, loneInEvent } from '../../harness/known/evidence.ts';
import { goingOnPastNodeTools, isInside } from '../../harness/known/node-tools.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';
import { isUnsaved } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [...emptyResults(view), ...goingOnPastNodeTools(view, false), ...inRequests(view)],
};

const emptyResults = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap(({ only, py }) =>
    only.js.flatMap((result): Occurrence[] => {
      const isNodes = ({ kind, name, author }: Step) =>
        kind === 'result' && toolOf(traces.js.outline, name, author)?.kind === 'node';
      // An after-tool callback may have put its own result in place of the null.
      const mayBeReplaced =
        traces.js.outline &&
        hasHook(traces.js.outline, result.author, 'afterTool') &&
        callOf(traces.js, result)?.position.turn === result.position.turn &&
        !py.steps.some(({ longRunning }) => longRunning);
      const isEmpty =
        sameJson(result.value, { result: null }) ||
        (mayBeReplaced &&
          holdsLiteralOf(
            [...(traces.js.outline?.plugins ?? []), memberOf(traces.js.outline, result.author) ?? []].flat(),
            { reference: result.value },
          ));
      if (result.outside || !isNodes(result) || !isEmpty || hasFailed(py)) return [];
      const isUnfinished = ({ kind, name, author }: Step) =>
        kind === 'transfer' ||
        (kind === 'result' && (name === TRANSFER_TOOL || toolOf(traces.js.outline, name, author)?.takesContext));
      const open = loneInEvent(only.js, result).filter((step) => isNodes(step) || isUnfinished(step));
      // adk-python does not wait for the other tools either.
      const unfinished = only.js.filter((step) =>
        open.some((each) => each.call !== result.call && isInside(step, each)),
      );
      return [{ affects: 'branch', explains: [...open, ...unfinished], altersInput: true }];
    }),
  );

const inRequests = (view: View): Occurrence[] =>
  view.onlyRequests.js
    .filter(
      ({ agent, history }) =>
        isUnsaved(view, agent) &&
        history
          .slice(history.findLastIndex(({ kind }) => kind === 'call') + 1)
          .some(
            ({ name, value }) =>
              toolOf(view.traces.js.outline, name)?.kind === 'node' && sameJson(value, { result: null }),
          ),
    )
    .map((request) => ({ affects: 'branch', explains: [request] }));
