import { type Recogniser, set } from '../recogniser.ts';

export const nodeToolLongRunning: Recogniser = {
  id: 'node-tool-long-running',
  edits({ steps, traces }) {
    // A node that is used as a tool runs on a branch that is named after the call.
    const branches = new Set(traces.js.turns.flatMap((turn) => turn.steps.flatMap(({ branch }) => branch.split('.'))));
    return steps
      .filter(({ py, js }) => js.longRunning && !py.longRunning && branches.has(`${js.name}@${js.call}`))
      .map(({ js }) => set(js, { longRunning: undefined }));
  },
};
