import { asText } from '../../harness/core/json.ts';
import { summaryTextsOf } from '../../harness/known/compaction.ts';
import { type Edit, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

const HEADING = '[Previous Context Summary]:\n';

export const recogniser: Recogniser = {
  edits: ({ traces }) =>
    [traces.py, traces.js].flatMap((trace) => {
      const summaries = summaryTextsOf(trace).sort((a, b) => b.length - a.length);
      return summaries.length > 0 ? trace.requests.flatMap((request) => asModelsOwn(request, summaries)) : [];
    }),
};

function asModelsOwn(request: RequestTrace, summaries: string[]): Edit[] {
  const [first, ...rest] = request.history;
  const text = asText(first?.value);
  if (first?.kind !== 'text') return [];
  if (first.role === 'user' && text.startsWith(HEADING))
    return [set(first, { role: 'model', value: text.slice(HEADING.length) })];

  // The trace has joined adk-python's summary to the model's reply that follows it.
  const summary = first.role === 'model' ? summaries.find((each) => text.startsWith(each)) : undefined;
  if (!summary || summary === text) return [];
  const parts = [
    { ...first, value: summary, signature: undefined },
    { ...first, value: text.slice(summary.length) },
  ];
  return [set(request, { history: [...parts, ...rest] })];
}
