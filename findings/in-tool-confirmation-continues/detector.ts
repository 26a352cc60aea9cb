import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { toolOf, toolsAround } from '../../harness/core/outline.ts';
import { partedInside } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { eventWith, isSkip, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import { hasRefusedAnAnswer } from '../../harness/known/refusal.ts';
import { agentToolAround, agentToolsAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isFiller, isPauseResponse } from '../../harness/trace/framework.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';
import type { RequestTrace, Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [...(view.turns.length > 0 ? inSessions(view) : inRequests(view)), ...takenForLaterRuns(view)],
};

const inSessions = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py, js }) =>
    pairs.flatMap((pause): Occurrence[] => {
      if (pause.py.kind !== 'confirmation') return [];
      const interim = savedSteps(py).find(({ kind, call }) => kind === 'result' && call === pause.py.call);
      const isSkipped = [interim, pause.py].some((step) => step && eventWith(py, step).some(isSkip));
      if (!interim || isPauseResponse(interim) || isSkipped) return [];
      const sequel = (turn: Turn, after: Step) =>
        stepsAfter(turn, after).filter(
          ({ author, role, event }) => author === interim.author && role === 'model' && event > after.event,
        );
      const next = sequel(py, interim).find((step) => step.name !== CONFIRMATION_CALL && only.py.includes(step));
      const stopped = sequel(js, pause.js).length === 0;
      return stopped
        ? [{ affects: 'branch', explains: next ? [next] : [], after: pause, altersInput: next !== undefined }]
        : [];
    }),
  );

/** Whether a request ends with the interim result of a tool that has asked. Without a session, adk-js's refusal tells. */
function followsAsking({ traces }: View, { turn, history, agent }: RequestTrace): boolean {
  const result = history.at(-1);
  if (result?.kind !== 'result') return false;
  const saved = [traces.py, traces.js].find(({ hasSession }) => hasSession);
  if (saved && !agentToolAround(traces.py, agent))
    return (
      saved.turns[turn]?.steps.some(({ kind, name }) => kind === 'confirmation' && name === result.name) === true &&
      !toolOf(saved.outline, result.name, agent)?.gated
    );
  const isRefused = hasRefusedAnAnswer(traces.js);
  const isLeftOpen = traces.js.requests.some(({ faults }) => faults?.includes(unansweredCall(result.name)));
  return toolOf(traces.py.outline, result.name, agent)?.takesContext === true && (isRefused || isLeftOpen);
}

const inRequests = (view: View): Occurrence[] =>
  view.onlyRequests.py
    .filter((request) => followsAsking(view, request))
    .map((request) => ({ affects: 'branch', explains: [request] }));

/** In a loop, or with a second call of an agent tool, adk-js's next run of the agent gets the reply that was meant for that request. */
const takenForLaterRuns = (view: View): Occurrence[] =>
  view.requests.flatMap(({ py, js, only }): Occurrence[] => {
    const result = py.history.at(-1);
    if (
      !result ||
      !only.py.includes(result) ||
      !js.faults?.includes(unansweredCall(result.name)) ||
      !followsAsking(view, py) ||
      // Inside a node tool, the result may only have been saved late.
      toolsAround(view.traces.js.outline, js.agent).some(
        (tool) => toolOf(view.traces.js.outline, tool)?.kind === 'node',
      )
    )
      return [];
    const [tool] = agentToolsAround(view.traces.py.outline, py.agent);
    return [
      { affects: 'branch', explains: [result, ...only.js.filter(isFiller)], altersInput: true },
      ...(tool ? [partedInside(view, tool, py.turn)] : []),
    ];
  });
