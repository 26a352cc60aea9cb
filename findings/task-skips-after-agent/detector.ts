import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { answerOf, eventWith, hasCallback, isCallbacks, requestsIn, stepsAfter } from '../../harness/known/evidence.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = { occurrences: (view) => [...inSessions(view), ...inAgentTools(view)] };

const inSessions = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only, py }) =>
    pairs.flatMap(({ py: result }): Occurrence[] => {
      const { kind, name, author, outside } = result;
      if (kind !== 'result' || name !== 'finish_task' || outside || hasCallback(view, author, 'afterAgent') === false)
        return [];
      const next = stepsAfter(py, result).find((step) => step.event > result.event && step.author === author);
      const event = next && only.py.includes(next) ? eventWith(py, next) : [];
      return isCallbacks(view.traces.py, event)
        ? [{ affects: holds(event, 'text') ? 'branch' : 'value', explains: event }]
        : [];
    }),
  );

/** Inside an agent tool, what the callback writes is saved with the tool's result. */
const inAgentTools = ({ turns, traces: { py: run } }: View): Occurrence[] =>
  turns.map(({ index, only }) => {
    const keys = requestsIn(run, index)
      .filter(
        (request) =>
          agentToolAround(run, request.agent) && answerOf(request).some(({ name }) => name === 'finish_task'),
      )
      .flatMap(({ agent }) => memberOf(run.outline, agent) ?? [])
      .flatMap(({ hooks, literals, closingLiterals = literals }) =>
        hooks.includes('afterAgent') ? closingLiterals : [],
      );
    return { affects: 'value', explains: only.py.filter((step) => isStateWrite(step) && keys.includes(step.name)) };
  });
