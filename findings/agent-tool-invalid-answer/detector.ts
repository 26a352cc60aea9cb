import { toolOf } from '../../harness/core/outline.ts';
import { membersInside } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, bothDeclare, failureWith, requestsIn } from '../../harness/known/evidence.ts';
import type { Fact, StepKind } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, index }): Occurrence[] => {
      const explains = failureWith(py, /\d+ validation errors? for (?!dynamic node)/);
      const requests = requestsIn(view.traces.py, index);
      const countOf = (facts: Fact[], kind: StepKind, tool: string) =>
        facts.filter((fact) => fact.kind === kind && fact.name === tool).length;
      // Where no result was saved, the caller's next request would have held it.
      const isOpen = (tool: string) =>
        requests.some(
          (request) =>
            countOf(answerOf(request), 'call', tool) > 0 &&
            requests.findLast(({ agent }) => agent === request.agent) === request,
        );
      const isTyped = (tool: string) =>
        bothDeclare(
          view,
          (outline) =>
            toolOf(outline, tool)?.kind === 'agent' &&
            membersInside(outline, tool).some(({ hasOutputSchema }) => hasOutputSchema),
        );
      const isMeant = requests
        .flatMap(answerOf)
        .some(({ kind, name }) => kind === 'call' && isTyped(name) && isOpen(name));
      return isMeant && explains.length > 0 ? [{ affects: 'run', explains }] : [];
    }),
};
