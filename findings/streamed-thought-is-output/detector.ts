import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, bothDeclare, failureWith, isNode, requestsIn, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, py, js, index }): Occurrence[] => {
      const thoughts = new Set(
        js.steps.filter(({ kind, outside }) => kind === 'thought' && !outside).map(({ event }) => event),
      );
      const empty = only.js.filter(
        ({ kind, value, event, outside }) => kind === 'output' && value === '' && !outside && thoughts.has(event),
      );
      const last = requestsIn(view.traces.js, index).at(-1);
      const thinksFirst =
        last?.streaming && answerOf(last)[0]?.kind === 'thought' && answerOf(last).some(({ kind }) => kind === 'call');
      const agent = last?.agent ?? savedSteps(js).find(({ kind }) => kind === 'error')?.author ?? '';
      const hasSchema =
        thinksFirst &&
        bothDeclare(view, (outline) => isNode(outline, agent) && memberOf(outline, agent)?.hasOutputSchema);
      const failure =
        hasSchema && py.outcome === 'completed' ? failureWith(js, /expected object, received string/) : [];
      return [
        { affects: 'value', explains: empty },
        { affects: 'run', explains: failure },
      ];
    }),
};
