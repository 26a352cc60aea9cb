import { groupBy } from '../../harness/core/lists.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { answerOf, bothDeclare, failureWith, requestsIn } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import { membersInside } from '../../harness/known/tools-around.ts';
import type { Trace } from '../../harness/trace/trace.ts';

const REFUSED = /\d+ validation errors? for (?!dynamic node)/;

const hasTypedAgent = (outline: Outline | undefined, tool: string): boolean =>
  toolOf(outline, tool)?.kind === 'agent' &&
  membersInside(outline, tool).some(({ hasOutputSchema }) => hasOutputSchema);

/** The tools that each agent's last reply of a turn calls. Had one returned, the agent would have asked again. */
const toolsLeftOpen = (run: Trace, turn: number): string[] =>
  [...groupBy(requestsIn(run, turn), ({ agent }) => agent).values()]
    .flatMap((requests) => requests.slice(-1).flatMap(answerOf))
    .flatMap(({ kind, name }) => (kind === 'call' ? [name] : []));

export const cause: Cause = {
  occurrences: (view) =>
    view.begun
      .filter(({ index }) =>
        toolsLeftOpen(view.traces.py, index).some((tool) =>
          bothDeclare(view, (outline) => hasTypedAgent(outline, tool)),
        ),
      )
      .map(({ py }) => ({ affects: 'run', explains: failureWith(py, REFUSED) })),
  symptoms: (run, runtime) =>
    failedTurns('py', REFUSED)(run, runtime).filter(({ turn }) =>
      toolsLeftOpen(run, turn).some((tool) => hasTypedAgent(run.outline, tool)),
    ),
};
