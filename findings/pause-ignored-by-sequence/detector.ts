import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { isOnOrAbove } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  answerOf,
  bothDeclare,
  isWithin,
  liesIn,
  requestsIn,
  savedSteps,
  stepsAfter,
  turnsWith,
} from '../../harness/known/evidence.ts';
import { unmatchedSteps } from '../../harness/known/recogniser.ts';
import { comesAfter } from '../../harness/known/series.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [...inSession(view), ...inAgentTools(view)],
  symptoms: (run, runtime) =>
    turnsWith(
      run,
      (step, turn) =>
        runtime === 'js' &&
        step.longRunning &&
        run.outline &&
        liesIn(run.outline, step.author, 'sequence', 'loop') &&
        stepsAfter(turn, step).some(({ author }) => author !== step.author),
      ['authors', 'texts', 'finalText', 'requests'],
    ),
};

const inSession = (view: View): Occurrence[] =>
  view.begun.flatMap(({ py, js, index }) =>
    savedSteps(js).flatMap((pause): Occurrence[] => {
      const { author, node, longRunning } = pause;
      const { outline } = view.traces.py;
      const turn = view.turns[index];
      const theirs = turn?.pairs.find((pair) => pair.js === pause)?.py;
      if (!longRunning || (turn && !theirs?.longRunning)) return [];
      const isInSeries = bothDeclare(view, (each) => liesIn(each, author, 'sequence', 'loop'));
      const transfers = stepsAfter(js, pause).some(({ kind, author: by }) => kind === 'transfer' && by === author);
      // Those that are handed to run within the same step of the series.
      const targets = transfers
        ? stepsAfter(js, pause).flatMap(({ kind, value }) => (kind === 'transfer' ? [value] : []))
        : [];
      const goesOn = (agent: string | undefined) =>
        outline && agent
          ? comesAfter(outline, author, agent) && !(transfers && isWithin(outline, agent, author))
          : agent !== author;
      const wentOn =
        theirs &&
        stepsAfter(py, theirs).some(
          (step) =>
            step.role &&
            !targets.includes(step.author) &&
            !isWithin(outline, author, step.author) &&
            goesOn(step.author),
        );
      if (!(isInSeries ?? node === '') || (transfers && !outline) || wentOn) return [];
      // adk-js ends an agent at a request to confirm, and lets it go on after an interim result.
      const last =
        (pause.name !== CONFIRMATION_CALL &&
          turn?.pairs.findLast((pair) => isWithin(outline, pair.js.author, author) && !pair.js.outside)?.js) ||
        pause;
      const further = turn
        ? unmatchedSteps(turn, 'js').filter((step) => !step.outside && step.event > last.event && goesOn(step.author))
        : [];
      const next = further.slice(0, 1);
      // The next step of the series may be a parallel agent.
      const beside = further.filter(({ branch }) => next.some((first) => !isOnOrAbove(first.branch, branch)));
      // The target of a transfer may hand back, but only a loop begins the agent again after an answer.
      const isNextRound = ({ agent, history }: RequestTrace) =>
        agent === author && outline && liesIn(outline, author, 'loop') && history.at(-1)?.kind === 'text';
      const asked = view.onlyRequests.js.filter(
        // A request whose answer was not saved has no sure place among concurrent work.
        (request) =>
          request.turn === index &&
          (request.position.step > last.position.step || (request.agent !== author && !request.isAnswerSaved)) &&
          (goesOn(request.agent) || isNextRound(request)),
      );
      // Without a session of adk-python's, all that is known is that it did not ask for this agent after the pause.
      const isSure =
        turn ||
        !requestsIn(view.traces.py, index).some(
          ({ agent }, at, all) => agent === asked[0]?.agent && at > all.findLastIndex((each) => each.agent === author),
        );
      const forks = [next, asked]
        .flat()
        .map((first): Occurrence => ({ affects: 'branch', explains: [first], altersInput: true }));
      return isSure ? [...forks, { affects: 'value', explains: beside }] : [];
    }),
  );

/** An agent tool saves no events. */
function inAgentTools({ traces: { js: run }, onlyRequests }: View): Occurrence[] {
  const { outline } = run;
  const pauses = (request: RequestTrace) =>
    answerOf(request).some(
      ({ kind, name }) => kind === 'call' && (toolOf(outline, name)?.longRunning || toolOf(outline, name)?.gated),
    );
  return run.requests
    .filter((request) => agentToolAround(run, request.agent) && pauses(request))
    .flatMap(({ turn, agent = '' }): Occurrence[] => {
      const asked = onlyRequests.js.filter(
        (later) => later.turn === turn && outline && comesAfter(outline, agent, later.agent ?? ''),
      );
      return asked.length > 0 ? [{ affects: 'branch', explains: asked }] : [];
    });
}
