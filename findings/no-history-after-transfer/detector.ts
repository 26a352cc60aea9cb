import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { parentOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';
import { savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    beginningElsewhere(view, ({ js, agent, opening }) => {
      const transfers = savedSteps(view.traces.js.turns[js.turn] ?? { steps: [] }).filter(
        ({ kind }) => kind === 'transfer',
      );
      const quoted = opening.filter(({ speaker }) => speaker !== undefined);
      // While streaming, the answer to the extra request of an agent that has handed over may be the last event.
      if (quoted.length === 0) return js.streaming && transfers.length > 0;
      return (
        quoted.some(({ name }) => name === TRANSFER_TOOL) ||
        transfers.some(({ value }) => value === agent) ||
        (quoted.some(({ kind }) => kind === 'result') &&
          transfers.length === 0 &&
          parentOf(view.traces.js.outline, agent) === quoted[0]?.speaker)
      );
    }),
};
