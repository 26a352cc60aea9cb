import { ancestorsOf, memberOf } from '../../harness/core/outline.ts';
import { type Cause, within } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { View } from '../../harness/known/view.ts';
import type { RequestTrace, Trace } from '../../harness/trace/trace.ts';

/** What `new Gemini({})` takes, which cannot be told from naming it. */
const DEFAULT_ON_JS = 'gemini-2.5-flash';

export const recogniser: Recogniser = {
  betweenVersions: true,
  edits: (view) =>
    unnamedOnPy(view)
      .filter(({ js }) => namesNone(view.traces.js, js) || (view.mixed && js.model === DEFAULT_ON_JS))
      .map(({ py, js }) => set(js, { model: py.model })),
};

/** A port that chose a model of its own, or has none, really runs otherwise. */
export const cause: Cause = {
  occurrences: (view) => [
    { affects: 'value', explains: unnamedOnPy(view).map(({ py }) => within(py, '/model')) },
    ...view.begun.flatMap(({ js }) => {
      const isUnnamed = view.traces.py.requests.some((request) => namesNone(view.traces.py, request));
      const failure = isUnnamed ? failureWith(js, /No model found for /) : [];
      return failure.length > 0 ? [{ affects: 'run' as const, explains: failure }] : [];
    }),
  ],
};

const unnamedOnPy = ({ requests, traces }: View) =>
  requests.filter(({ py, js }) => py.model !== js.model && namesNone(traces.py, py));

function namesNone({ outline }: Trace, { agent = '' }: RequestTrace): boolean {
  const line = [agent, ...ancestorsOf(outline, agent)].map((name) => memberOf(outline, name));
  // A callback may set the request's model.
  return (
    line[0] !== undefined &&
    !line[0].literals.some((text) => text.startsWith('gemini')) &&
    line.every((member) => !member?.model)
  );
}
