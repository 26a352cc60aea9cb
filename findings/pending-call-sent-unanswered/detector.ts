import { sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { answerOf, guardedBy, hasFailed, pendingBefore, savedSteps } from '../../harness/known/evidence.ts';
import { hasRefusedAnAnswer } from '../../harness/known/refusal.ts';
import { savesNoSteps } from '../../harness/known/tools-around.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';
import type { HistoryItem, RequestTrace, Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.map(({ js, only }) => {
      const isUnanswered = (name: string) =>
        (isPaused(traces.js, js, name) || wasCutOff(traces.js, js, name)) && js.faults?.includes(unansweredCall(name));
      const wasMade = ({ name, value }: HistoryItem) =>
        (savesNoSteps(traces.js, js.agent)
          ? traces.js.requests.flatMap(answerOf)
          : traces.js.turns.flatMap(savedSteps)
        ).some((call) => call.kind === 'call' && call.name === name && sameJson(call.value, value));
      return {
        affects: 'value',
        explains: only.js.filter((item) => item.kind === 'call' && isUnanswered(item.name) && wasMade(item)),
      };
    }),
  symptoms: (run, runtime) =>
    runtime === 'js'
      ? run.requests.flatMap((request) =>
          sentUnanswered(request, (name) => isPaused(run, request, name) || wasCutOff(run, request, name)),
        )
      : [],
};

/** Whether a call waits for a decision, or for a node below it. Where no session shows that, the tool's declaration does. */
function isPaused(run: Trace, request: RequestTrace, tool: string): boolean {
  const declared = toolOf(run.outline, tool, request.agent);
  if (savesNoSteps(run, request.agent))
    return Boolean(declared?.gated || declared?.kind === 'node' || (declared?.takesContext && hasRefusedAnAnswer(run)));
  const steps = run.turns.slice(0, request.turn + 1).flatMap(savedSteps);
  const guarded = steps.filter(
    ({ kind, call, author }) =>
      kind === 'call' && author !== 'user' && call !== undefined && steps.some((each) => guardedBy(each) === call),
  );
  // The other results of a reply are lost with the one that paused.
  const isBeside = (call: Step) =>
    guarded.some(({ event, position }) => event === call.event && position.turn === call.position.turn);
  const isAnswered = ({ call }: Step) =>
    steps.some((each) => each.kind === 'result' && each.call === call && each.position.turn < request.turn);
  return (
    steps.some((step) => step.kind === 'call' && step.name === tool && isBeside(step) && !isAnswered(step)) ||
    pendingBefore(run, request.turn).some(({ branch }) => branch.includes(`${tool}@‹`))
  );
}

/** A session may also hold a call at which a run or a node tool has failed, or at which adk-python has stopped its branch before a hand-over. */
const wasCutOff = ({ turns, handover }: Trace, { turn }: RequestTrace, tool: string): boolean =>
  turns.slice(0, turn).some((each, index) => {
    const steps = savedSteps(each);
    const failsInside = steps.some(({ kind, branch }) => kind === 'error' && branch.includes(`${tool}@‹`));
    if (!hasFailed(each) && !failsInside && index >= (handover?.after ?? 0)) return false;
    return steps.some(
      ({ kind, name, call }) =>
        kind === 'call' && name === tool && !steps.some((step) => step.kind === 'result' && step.call === call),
    );
  });
