import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { liesIn, savedSteps } from '../../harness/known/evidence.ts';
import type { HistoryItem, Trace } from '../../harness/trace/trace.ts';

const isInStoredWorkflow = ({ tables, outline }: Trace, agent: string | undefined): boolean =>
  tables !== undefined && outline !== undefined && agent !== undefined && liesIn(outline, agent, 'workflow');

const comesOfMissingEvents = (fault: string): boolean => /has no (contents|response)$/.test(fault);

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests
      .filter(({ js }) => isInStoredWorkflow(traces.js, js.agent))
      .map(({ js, only }) => {
        const saved = savedSteps(traces.js.turns[js.turn] ?? { steps: [] });
        const isLate = ({ kind, name, value }: HistoryItem) =>
          saved.some(
            (step) =>
              step.author === js.agent && step.kind === kind && step.name === name && sameJson(step.value, value),
          );
        // Nothing else may stand in their place.
        return { affects: 'value', explains: only.js.length === 0 ? only.py.filter(isLate) : [] };
      }),
  symptoms: (run, runtime) =>
    run.requests.flatMap(({ turn, agent, faults }): Symptom[] =>
      runtime === 'js' && faults?.every(comesOfMissingEvents) && isInStoredWorkflow(run, agent)
        ? [{ turn, rules: [], checks: ['valid-request'] }]
        : [],
    ),
};
