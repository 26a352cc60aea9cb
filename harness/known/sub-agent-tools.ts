import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import { memberOf } from '../core/outline.ts';
import { type Occurrence, within } from './cause.ts';
import type { View } from './view.ts';

/** The requests in which adk-python offers a sub-agent of that mode as a tool, and adk-js as a transfer target. */
export function subAgentsNotOffered({ requests, steps, traces }: View, mode: string): Occurrence[] {
  return requests.flatMap(({ py, js }) =>
    (memberOf(traces.py.outline, py.agent)?.children ?? []).flatMap((name): Occurrence[] => {
      const isToolOnPyOnly = Object.hasOwn(py.tools, name) && !Object.hasOwn(js.tools, name);
      if (memberOf(traces.py.outline, name)?.mode !== mode || !isToolOnPyOnly) return [];
      const declarations = [`/tools/${name}`, `/tools/${TRANSFER_TOOL}`, '/instruction/transferTargets'];
      const calls = steps.filter((pair) => pair.py.kind === 'call' && pair.py.name === name && !pair.py.outside);
      return [
        { affects: 'value', explains: declarations.map((pointer) => within(py, pointer)) },
        ...calls.map((after): Occurrence => ({ affects: 'branch', explains: [], after })),
      ];
    }),
  );
}
