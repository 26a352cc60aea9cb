import { sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { mcpToolsIn } from '../../harness/known/toolsets.ts';

export const recogniser: Recogniser = {
  edits: ({ requests, traces }) =>
    requests.flatMap(({ py, js }) => {
      const [ours, theirs] = [mcpToolsIn(traces.py, py), mcpToolsIn(traces.js, js)];
      const sorted = theirs.toSorted();
      if (sameJson(theirs, sorted) || !sameJson(ours, ours.toSorted())) return [];
      const names = Object.keys(js.tools).map((name) => sorted[theirs.indexOf(name)] ?? name);
      return [set(js, { tools: Object.fromEntries(names.map((name) => [name, js.tools[name]])) })];
    }),
};
