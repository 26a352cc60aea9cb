import { CREDENTIAL_CALL, TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { asText } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { isOnOrAbove } from '../../harness/core/position.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import { lastResults } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  hasFailed,
  isWithin,
  requestsIn,
  savedSteps,
  stepsAfter,
  turnAfterHandover,
  turnsWith,
  typedIn,
} from '../../harness/known/evidence.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import type { HistoryItem, Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [...inSessions(view), ...inRequests(view), ...inAgentTools(view), ...afterHandover(view)],
  symptoms: (run, runtime) =>
    runtime === 'py'
      ? turnsWith(run, (step, turn) => isLost(turn, step), [
          'authors',
          'finalText',
          'texts',
          'calls',
          'results',
          'requests',
        ])
      : [],
};

const followsLongCall = (turn: Turn, transfer: Step): boolean =>
  transfer.kind === 'transfer' &&
  savedSteps(turn).some(
    // A database gives a request for a credential back after the results of its reply.
    ({ longRunning, author, event, name }) =>
      longRunning && author === transfer.author && event < transfer.event + (name === CREDENTIAL_CALL ? 2 : 0),
  );

const isLost = (turn: Turn, transfer: Step): boolean =>
  followsLongCall(turn, transfer) &&
  stepsAfter(turn, transfer).every(
    ({ author, branch }) => author === transfer.author || !isOnOrAbove(transfer.branch, branch),
  );

const inSessions = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap(({ pairs, py, js, index }) =>
    pairs.flatMap((transfer): Occurrence[] => {
      const isRun =
        stepsAfter(js, transfer.js).some(({ author }) => author !== transfer.js.author) ||
        requestsIn(traces.js, index).some(({ agent = '' }) =>
          isWithin(traces.js.outline, agent, asText(transfer.js.value)),
        );
      return isLost(py, transfer.py) && isRun ? [{ affects: 'branch', explains: [], after: transfer }] : [];
    }),
  );

/** Where adk-python failed later and saved nothing, it has still never asked for the agent that was to take over. */
const inRequests = ({ traces: { py, js }, onlyRequests }: View): Occurrence[] =>
  onlyRequests.js
    .filter(({ turn, agent }) => {
      const own = py.hasSession ? undefined : js.turns[turn];
      return own?.steps.some((step) => step.value === agent && followsLongCall(own, step));
    })
    .map((request) => ({ affects: 'run', explains: [request] }));

/** Inside an agent tool, the target's history shows the long-running call and the transfer. */
const inAgentTools = ({ traces: { js: run }, onlyRequests }: View): Occurrence[] =>
  onlyRequests.js
    .filter(({ agent, history }) => {
      const last = history.at(-1);
      const isSendersJob = ({ kind, name, speaker }: HistoryItem) =>
        kind === 'call' && speaker === last?.speaker && toolOf(run.outline, name, speaker)?.longRunning;
      const results = lastResults(history);
      return (
        agentToolAround(run, agent) && results.some(({ name }) => name === TRANSFER_TOOL) && history.some(isSendersJob)
      );
    })
    .map((request) => ({ affects: 'branch', explains: [request] }));

/** adk-python gives the next message to the target. adk-js, which takes over the session, gives it to whoever spoke last. So too where the target has failed before it spoke. */
function afterHandover(view: View): Occurrence[] {
  const index = turnAfterHandover(view, 'py') ?? -1;
  const [previous, turn] = [view.turns[index - 1], view.turns[index]];
  const lost = previous?.py.steps.findLast(
    (step) =>
      isLost(previous.py, step) ||
      (step.kind === 'transfer' && hasFailed(previous.py) && !holds(stepsAfter(previous.py, step), 'text', 'call')),
  );
  const [onPy, onJs] = LANGUAGES.map((side) => requestsIn(view.traces[side], index)[0]?.agent);
  const after = turn && typedIn(turn);
  return after && lost && onPy === lost.value && onJs !== onPy
    ? [{ affects: 'branch', explains: [], after, altersInput: true }]
    : [];
}
