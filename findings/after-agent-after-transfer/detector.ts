import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  agentSteps,
  bothMembers,
  eventWith,
  requestsIn,
  savedSteps,
  stepsAfter,
  typedIn,
} from '../../harness/known/evidence.ts';
import type { TurnView } from '../../harness/known/view.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only, js, index }) =>
      pairs
        .filter(({ py }) => py.kind === 'transfer')
        .flatMap((transfer): Occurrence[] => {
          const { author } = transfer.js;
          const last = stepsAfter(js, transfer.js).findLast(
            (step) => step.author === author && step.event > transfer.js.event && only.js.includes(step),
          );
          const event = last ? eventWith(js, last) : [];
          const isReply = event.some(({ position }) =>
            requestsIn(view.traces.js, position.turn).some(
              (request) => request.isAnswerSaved && request.position.step === position.step,
            ),
          );
          const isDeclared = bothMembers(view, author, ({ hooks }) => hooks.includes('afterAgent'));
          if (!last || isReply || holds(event, 'call', 'result', 'error') || !(isDeclared ?? !holds(event, 'text')))
            return [];
          return [
            { affects: holds(event, 'text') ? 'branch' : 'value', explains: event },
            ...takesNextTurn(view.turns[index + 1], author),
          ];
        }),
    ),
  symptoms: ({ turns, outline }, runtime) =>
    turns.flatMap((each, turn) =>
      savedSteps(each).flatMap(({ kind, author }): Symptom[] => {
        const agent = runtime === 'py' && kind === 'transfer' ? memberOf(outline, author) : undefined;
        return agent?.hooks.includes('afterAgent') ? [{ turn, rules: ['state'], keys: agent.literals }] : [];
      }),
    ),
};

/** adk-js gives a turn to the author of the last event, which is now the agent that had handed over. */
function takesNextTurn(turn: TurnView | undefined, author: string): Occurrence[] {
  const after = turn && typedIn(turn);
  if (!turn || !after) return [];
  const [onPy, onJs] = [turn.py, turn.js].map((each) => agentSteps(each)[0]?.author);
  return onJs === author && onPy !== author ? [{ affects: 'branch', explains: [], after }] : [];
}
