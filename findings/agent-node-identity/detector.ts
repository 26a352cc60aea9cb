import { identityOf } from '../../harness/known/identity.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits({ requests, traces }) {
    const nodes = new Set(
      traces.js.turns.flatMap(({ steps }) => steps.filter(({ node }) => node).map(({ author }) => author)),
    );
    return requests
      .filter(({ py, js }) => py.instruction.name === undefined && nodes.has(js.instruction.name ?? ''))
      .map(({ py, js }) =>
        set(py, {
          instruction: { ...py.instruction, ...identityOf(traces.py, py, js) },
        }),
      );
  },
};
