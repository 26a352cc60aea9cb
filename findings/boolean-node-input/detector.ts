import type { Json } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { isLaunched, isNode } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';

const IN_PYTHON = new Map<Json, string>([
  ['true', 'True'],
  ['false', 'False'],
]);

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests
      .filter(
        ({ js: { agent } }) =>
          traces.js.outline &&
          (agent === undefined
            ? memberOf(traces.js.outline, traces.js.outline.root)?.kind === 'workflow'
            : isNode(traces.js.outline, agent) || isLaunched(traces.js, agent)),
      )
      .flatMap(({ pairs }) => pairs)
      .filter(({ py, js }) => js.kind === 'text' && js.role === 'user' && IN_PYTHON.get(js.value) === py.value)
      .map(({ py, js }) => set(py, { value: js.value })),
};
