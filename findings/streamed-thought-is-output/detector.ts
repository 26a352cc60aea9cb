import type { Located } from '../../harness/compare/difference.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  answerOf,
  bothDeclare,
  eventWith,
  failureWith,
  isNode,
  isWithin,
  requestBehind,
  requestsIn,
  saidIn,
  savedSteps,
  stepsAfter,
} from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, pairs, js, index }): Occurrence[] => {
      const thoughts = new Set(
        js.steps.filter(({ kind, outside }) => kind === 'thought' && !outside).map(({ event }) => event),
      );
      const unmatched = [...only.js, ...pairs.filter((pair) => pair.py.value !== pair.js.value).map((pair) => pair.js)];
      const empty = unmatched.filter(
        ({ kind, value, event, outside }) => kind === 'output' && value === '' && !outside && thoughts.has(event),
      );
      // So does a remark, which adk-js saves apart from the call that it leads to.
      const remarks = unmatched.filter((step) => {
        const next = stepsAfter(js, step).find(({ event }) => event > step.event);
        const isStreamed = step.kind === 'output' && !step.outside && requestBehind(view.traces.js, step)?.streaming;
        return (
          isStreamed &&
          next?.kind === 'call' &&
          next.author === step.author &&
          eventWith(js, step).some(({ kind, value }) => kind === 'text' && value === step.value)
        );
      });
      const failed = savedSteps(js).find(({ kind }) => kind === 'error')?.author;
      const speaksFirst = requestsIn(view.traces.js, index).some(
        (request) =>
          request.streaming &&
          saidIn(request, 'thought', 'text') !== '' &&
          answerOf(request).some(({ kind }) => kind === 'call') &&
          [request.agent ?? failed ?? ''].some(
            (agent) =>
              // The failure of a launched agent is saved as its launcher's.
              isWithin(view.traces.js.outline, agent, failed ?? agent) &&
              bothDeclare(view, (outline) => isNode(outline, agent) && memberOf(outline, agent)?.hasOutputSchema),
          ),
      );
      const failure = speaksFirst ? failureWith(js, /expected object, received string/) : [];
      return [
        { affects: 'value', explains: [...empty, ...remarks, isRecalled([...empty, ...remarks])] },
        { affects: 'run', explains: failure },
      ];
    }),
  symptoms: (run, runtime) =>
    failedTurns('js', /expected object, received string/)(run, runtime).filter(({ turn }) =>
      requestsIn(run, turn).some(
        (request) =>
          request.streaming &&
          saidIn(request, 'thought', 'text') !== '' &&
          answerOf(request).some(({ kind }) => kind === 'call'),
      ),
    ),
};

/** A resumed workflow takes a node's first output for its only one. */
const isRecalled =
  (outputs: Step[]) =>
  ({ kind, turn = -1, candidate }: Located): boolean =>
    kind === 'output value' && outputs.some(({ value, position }) => value === candidate && position.turn < turn);
