import { asObject, omit, sameJson, valueAt } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) => {
      const tools = Object.fromEntries(
        Object.entries(py.tools).map(([name, declaration]) => {
          const theirs = valueAt(js.tools, [name]);
          const isNode = (toolOf(traces.py.outline, name)?.kind ?? 'node') === 'node';
          const isLeftOut = isNode && theirs !== undefined && asObject(theirs).response === undefined;
          return [name, isLeftOut ? omit(asObject(declaration), ['response']) : declaration];
        }),
      );
      return sameJson(tools, py.tools) ? [] : [set(py, { tools })];
    }),
};
