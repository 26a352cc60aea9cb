import { omit } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { effectsOfLost } from '../../harness/known/lost-state.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences(view) {
    const { via, handover, initialState = {}, turns } = view.traces.js;
    if (via !== 'run' || !handover) return [];
    const written = turns
      .slice(0, handover.after)
      .flatMap(({ steps }) => steps.filter(isStateWrite).map(({ name }) => name));
    return effectsOfLost(view, (turn) => (turn < handover.after ? {} : omit(initialState, written)));
  },
  symptoms: (run, runtime) =>
    run.via === 'run' && run.handover
      ? failedTurns('js', (words) =>
          Object.keys(run.initialState ?? {}).some((key) => words.includes(`not found: \`${key}\``)),
        )(run, runtime)
      : [],
};
