import { toolOf } from '../../harness/core/outline.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits({ steps, traces }) {
    // A node that is used as a tool runs on a branch that is named after the call.
    const branches = new Set(traces.js.turns.flatMap((turn) => turn.steps.flatMap(({ branch }) => branch.split('.'))));
    return steps
      .filter(
        ({ py, js }) =>
          js.longRunning &&
          !py.longRunning &&
          (branches.has(`${js.name}@${js.call}`) || toolOf(traces.js.outline, js.name, js.author)?.kind === 'node'),
      )
      .map(({ js }) => set(js, { longRunning: undefined }));
  },
};
