import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { lacksHistory, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ js, only }): Occurrence[] => {
      const first = js.history.find(({ kind }) => kind !== 'thought');
      const transfers = savedSteps(view.traces.js.turns[js.turn] ?? { steps: [] }).filter(
        ({ kind, value }) => kind === 'transfer' && value === js.agent,
      );
      // While streaming, the empty event that closes another agent's transfer may be the last before the request.
      const hasClosedTransfer =
        first === undefined &&
        js.streaming &&
        view.steps.some(({ js: step }) => step.kind === 'transfer' && step.position.turn === js.turn);
      const opensWithTransfer =
        hasClosedTransfer ||
        (first?.speaker !== undefined &&
          (js.history.some(({ name }) => name === TRANSFER_TOOL) || transfers.length > 0));
      if (!opensWithTransfer || ![view.traces.py, view.traces.js].every((run) => lacksHistory(run, js.agent)))
        return [];
      // adk-js must show the end of what adk-python does.
      return only.js.every(({ kind }) => kind === 'thought') ? [{ affects: 'value', explains: only.py }] : [];
    }),
};
