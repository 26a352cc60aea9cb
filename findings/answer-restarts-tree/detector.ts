import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { asText } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { ancestorsOf, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import {
  agentSteps,
  answersIn,
  bothDeclare,
  callOf,
  failureWith,
  requestsIn,
  turnsWith,
} from '../../harness/known/evidence.ts';
import { failedTurns, NO_SUCH_CALL } from '../../harness/known/refusal.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn): Occurrence[] => {
      const answer = answersIn(turn).at(-1);
      const asker = answer && callOf(view.traces.js, answer.js);
      // A call from before a hand-over has adk-python's node path, also outside workflows.
      const isInNode =
        asker?.node !== '' &&
        !(
          asker?.nodeIsImplied &&
          asker.position.turn < (view.traces.js.handover?.after ?? 0) &&
          memberOf(view.traces.js.outline, asker.author)?.kind === 'llm'
        );
      if (!answer || !asker || isInNode || view.traces.js.outline?.app?.resumable) return [];
      // The agent that gets the answer instead may fail on it.
      const raised = failureWith(turn.js, NO_SUCH_CALL);
      const isSent = turn.js.steps.some((step) => isSentOver(step, 'a2a') && NO_SUCH_CALL.test(asText(step.value)));
      if (raised.length > 0 || isSent)
        return [{ affects: 'run', explains: raised, after: answer, altersInput: true, spansBranches: true }];
      if (
        bothDeclare(view, (outline) => !isRoutable(outline, asker.author)) === false &&
        spokeLast(view.traces.js, asker, turn.index)
      )
        return [];
      const speakers = (run: Trace, own: Turn) => [
        ...agentSteps(own).map(({ author }) => author),
        ...requestsIn(run, turn.index).flatMap(({ agent }) => agent ?? []),
      ];
      const onPy = speakers(view.traces.py, turn.py);
      const onJs = speakers(view.traces.js, turn.js);
      // One message may answer several agents, of which adk-python resumes one.
      const askers = answersIn(turn).map(({ js }) => ({
        agent: callOf(view.traces.js, js)?.author,
        decides: js.name === CONFIRMATION_CALL,
      }));
      const decided = askers.flatMap(({ agent, decides }) => (decides ? [agent] : []));
      const others = onJs.filter((name) => !onPy.includes(name));
      // On adk-python the agent that asked may later transfer to the one that adk-js begins with.
      const other =
        others.find((name) => !decided.includes(name) && !onJs.includes(onPy[0] ?? name)) ??
        others[0] ??
        (onJs[0] === asker.author ? undefined : onJs[0]);
      const isResumed = askers.some(({ agent }) => agent === onPy[0]) && !decided.includes(other);
      if (
        ((onPy[0] ?? asker.author) !== asker.author && !(isResumed && other)) ||
        (other === undefined && onJs.length <= onPy.length)
      )
        return [];
      const [first] = agentSteps(turn.js).filter((step) => step.author === other && turn.only.js.includes(step));
      const asked = view.onlyRequests.js.filter((request) => request.turn === turn.index && request.agent === other);
      return [
        {
          affects: 'branch',
          explains: [first ?? [], asked.slice(0, 1)].flat(),
          after: answer,
          altersInput: true,
          spansBranches: true,
        },
      ];
    }),
  symptoms(run, runtime) {
    const { outline } = run;
    if (runtime !== 'js' || !outline || outline.app?.resumable) return [];
    const isLost = (step: Step) => {
      const asker = isIgnoredDecision(run, step) ? callOf(run, step) : undefined;
      return asker && !(isRoutable(outline, asker.author) && spokeLast(run, asker, step.position.turn));
    };
    return [...turnsWith(run, isLost, AFTER_A_DECISION), ...failedTurns('js', NO_SUCH_CALL)(run, runtime)];
  },
};

/** adk-js goes straight to an agent only when it and all above it could hand control back. */
function isRoutable(outline: Outline, name: string): boolean {
  return (
    (name === outline.root && memberOf(outline, name)?.kind === 'llm') ||
    [name, ...ancestorsOf(outline, name)].every((each) => {
      const member = memberOf(outline, each);
      return member?.kind === 'llm' && !member.hasOutputSchema && !member.keepsFromParent;
    })
  );
}

/** And even then it goes by the author of the last event, and not by the call. */
const spokeLast = ({ turns }: Trace, { author }: Step, turn: number): boolean =>
  turns.slice(0, turn).flatMap(agentSteps).at(-1)?.author === author;
