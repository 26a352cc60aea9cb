import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { leavesOf } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { partedAt } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  answerOf,
  eventWith,
  guardedBy,
  loneInEvent,
  requestsIn,
  savedSteps,
  stepsAfter,
} from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = {
  occurrences: (view) => [...lostRequests(view), ...transfersNotMade(view), ...inRequests(view), ...inAgentTools(view)],
};

/** Where adk-python failed later and saved nothing, it has still asked for the target. */
const inRequests = ({ traces: { py, js }, onlyRequests }: View): Occurrence[] =>
  onlyRequests.py
    .filter(({ turn, agent }) => {
      const own = py.hasSession ? undefined : js.turns[turn];
      return own?.steps.some(
        (step) => step.kind === 'transfer' && step.value === agent && holds(eventWith(own, step), 'confirmation'),
      );
    })
    .map((request) => ({ affects: 'run', explains: [request] }));

const lostRequests = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py, js }) =>
    savedSteps(js)
      .filter(guardedBy)
      .flatMap((request): Occurrence[] => {
        const transfer = eventWith(js, request).find(({ kind }) => kind === 'transfer');
        const guarded = pairs.find((pair) => pair.js.kind === 'call' && pair.js.call === guardedBy(request));
        if (!guarded || savedSteps(py).some((step) => guardedBy(step) === guarded.py.call)) return [];
        const handed = stepsAfter(py, guarded.py).find(({ kind }) => kind === 'transfer');
        // The request may have been paired with a later one of adk-python's.
        // While streaming, adk-js carries out the transfer of an earlier chunk before it asks.
        const isAlike =
          handed?.value === transfer?.value ||
          pairs.some((pair) => pair.py === handed && pair.js.value === handed.value);
        return handed && isAlike && holds(eventWith(py, handed), 'confirmation')
          ? [
              {
                affects: 'branch',
                explains: [request, ...loneInEvent(only.py, handed)],
                altersInput: !only.js.includes(request),
              },
            ]
          : [];
      }),
  );

/** Under a sequence or loop adk-python keeps the request, and still hands over. */
const transfersNotMade = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, js }) =>
    pairs
      .filter((pair) => pair.js.kind === 'transfer' && holds(eventWith(js, pair.js), 'confirmation'))
      .map(({ py: transfer }): Occurrence => {
        const next = only.py.find(
          (step) => !step.outside && step.event > transfer.event && step.author !== transfer.author,
        );
        return { affects: 'branch', explains: next ? [next] : [], altersInput: true };
      }),
  );

/** Inside an agent tool, only the reply and the request for the target show it. */
const inAgentTools = (view: View): Occurrence[] =>
  view.onlyRequests.py
    .filter(({ turn, agent = '' }) =>
      requestsIn(view.traces.py, turn).some((request) => {
        const calls = answerOf(request);
        return (
          calls.some(({ name, value }) => name === TRANSFER_TOOL && leavesOf(value).includes(agent)) &&
          calls.some(({ name }) => toolOf(view.traces.py.outline, name, request.agent)?.gated)
        );
      }),
    )
    .flatMap((request) => partedAt(view, request));
