import { memberOf } from '../../harness/core/outline.ts';
import { isNode } from '../../harness/known/evidence.ts';
import { identityOf } from '../../harness/known/identity.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits({ requests, traces }) {
    const nodes = new Set(
      traces.js.turns.flatMap(({ steps }) => steps.filter(({ node }) => node).map(({ author }) => author)),
    );
    const { outline } = traces.js;
    // Only a node can launch an agent that no outline lists.
    const isGraph = Object.values(outline?.members ?? {}).some(({ kind }) => kind === 'function');
    // A turn that fails under `adk run` leaves no session to tell by, and an agent tool never does.
    const isAgentNode = (name = '') =>
      nodes.has(name) ||
      (outline &&
        (isNode(outline, name) || (!traces.js.hasSession && isGraph && name !== '' && !memberOf(outline, name))));
    return requests
      .filter(({ py, js }) => py.instruction.name === undefined && isAgentNode(js.instruction.name))
      .map(({ py, js }) =>
        set(py, {
          instruction: { ...py.instruction, ...identityOf(traces.py, py, js) },
        }),
      );
  },
};
