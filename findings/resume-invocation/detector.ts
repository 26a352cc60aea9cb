import { hasHook } from '../../harness/core/outline.ts';
import { pendingBefore } from '../../harness/known/evidence.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { Trace, Turn } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns
      .filter(
        ({ py, js }) =>
          py.continuesInvocation &&
          js.continuesInvocation === false &&
          (js.steps[0]?.kind === 'result' || mayBeReplaced(traces.js, js)),
      )
      .map(({ js }) => set(js, { continuesInvocation: true })),
};

/** A plugin may have put text in place of the answer. */
const mayBeReplaced = (run: Trace, { position }: Turn): boolean =>
  run.outline !== undefined &&
  hasHook(run.outline, '', 'onUserMessage') &&
  pendingBefore(run, position.turn).length > 0;
