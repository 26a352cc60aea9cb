import type { Outline } from '../../harness/core/outline.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { callsLeftOpen } from '../../harness/known/agent-tools.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { bothDeclare, failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import { membersInside } from '../../harness/known/tools-around.ts';

const REFUSED = /\d+ validation errors? for (?!dynamic node)/;

const hasTypedAgent = (outline: Outline | undefined, tool: string): boolean =>
  toolOf(outline, tool)?.kind === 'agent' &&
  membersInside(outline, tool).some(({ hasOutputSchema }) => hasOutputSchema);

export const cause: Cause = {
  occurrences: (view) =>
    view.begun
      .filter(({ index }) =>
        callsLeftOpen(view.traces.py, index).some(({ tool }) =>
          bothDeclare(view, (outline) => hasTypedAgent(outline, tool)),
        ),
      )
      .map(({ py }) => ({ affects: 'run', explains: failureWith(py, REFUSED) })),
  symptoms: (run, runtime) =>
    failedTurns('py', REFUSED)(run, runtime).filter(({ turn }) =>
      callsLeftOpen(run, turn).some(({ tool }) => hasTypedAgent(run.outline, tool)),
    ),
};
