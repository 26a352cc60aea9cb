import { memberOf } from '../../harness/core/outline.ts';
import { identityOf } from '../../harness/known/identity.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests
      .filter(({ py, js }) => {
        const agent = memberOf(traces.js.outline, js.agent ?? py.agent);
        const isLone = !agent || (agent.keepsFromParent && agent.keepsFromPeers) || agent.hasOutputSchema;
        return (
          isLone &&
          py.instruction.name !== undefined &&
          js.instruction.name === undefined &&
          !py.instruction.transferTargets
        );
      })
      .map(({ py, js }) => set(js, { instruction: { ...js.instruction, ...identityOf(traces.js, js, py) } })),
};
