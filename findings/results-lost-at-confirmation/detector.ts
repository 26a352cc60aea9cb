import { uniqueBy } from '../../harness/core/lists.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { eventWith, isSkip, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...inSessions(view), ...inHistories(view)] };

/** Without both sessions: adk-js's history has neither the result nor a response to the gated call beside it. */
const inHistories = ({ turns, requests, traces }: View): Occurrence[] =>
  (turns.length === 0 ? requests : []).flatMap(({ js: { history, faults = [] }, only }): Occurrence[] => {
    const isOpen = ({ name }: HistoryItem) => faults.includes(unansweredCall(name));
    const asking = [traces.py, traces.js]
      .flatMap((run) => run.turns.flatMap(savedSteps))
      .filter(({ kind }) => kind === 'confirmation');
    const waits = history.some(
      (item) =>
        isOpen(item) && (toolOf(traces.js.outline, item.name)?.gated || asking.some(({ name }) => name === item.name)),
    );
    return waits
      ? [{ affects: 'value', explains: only.py.filter((item) => item.kind === 'result' && isOpen(item)) }]
      : [];
  });

const inSessions = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py }) =>
    uniqueBy(
      pairs.filter((pair) => pair.py.kind === 'confirmation'),
      (pair) => pair.js.event,
    ).flatMap((pause): Occurrence[] => {
      // A recogniser may have moved the confirmation to its request, so the results are found by the calls of its reply.
      const guarded = savedSteps(py).find(({ kind, call }) => kind === 'call' && call === pause.py.call);
      const siblings = guarded ? eventWith(py, guarded).map(({ call }) => call) : [];
      const results = only.py.filter(
        ({ kind, call, outside }) => kind === 'result' && !outside && siblings.includes(call),
      );
      const lost = results.filter((step) => !isPauseResponse(step));
      if (!lost[0]) return [];
      const skips = loneInEvent(only.js, pause.js).filter(isSkip);
      const moved = pairs.filter(({ js }) => js.event === pause.js.event).map((pair) => pair.py);
      return [{ affects: 'value', explains: [...loneInEvent(only.py, lost[0]), ...skips, arrangementOf(moved)] }];
    }),
  );
