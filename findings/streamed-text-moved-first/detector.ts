import type { Json } from '../../harness/core/json.ts';
import { asText, sameJson } from '../../harness/core/json.ts';
import { closingEventsOf } from '../../harness/known/events.ts';
import { requestsIn } from '../../harness/known/evidence.ts';
import type { Edit, Recogniser } from '../../harness/known/recogniser.ts';
import { drop, set } from '../../harness/known/recogniser.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import type { Fact, Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: (view) => view.turns.flatMap((turn) => [...dropPartials(view, turn), ...restoreOrder(view, turn)]),
};

/** The chunks that hold text beside a call or media. */
const mixedChunksIn = ({ traces }: View, turn: number): Fact[][] =>
  requestsIn(traces.js, turn)
    .flatMap(({ streaming, chunks }) => (streaming ? chunks : []))
    .filter((chunk) => chunk.some(({ kind }) => kind === 'call' || kind === 'media'));

/** Takes the parts of those chunks out of what adk-python's client was sent, where adk-js's was not. */
function dropPartials(view: View, { only, pairs, index }: TurnView): Edit[] {
  const unsent = mixedChunksIn(view, index).flat();
  const take = ({ kind, name }: Step, value: Json) => {
    const found = unsent.findIndex((part) => part.kind === kind && part.name === name && sameJson(part.value, value));
    return found >= 0 && unsent.splice(found, 1).length > 0;
  };
  const partials = [...only.py, ...pairs.filter(({ py, js }) => !sameJson(py.value, js.value)).map(({ py }) => py)];
  return partials
    .filter(({ outside, kind }) => outside === 'server' && (kind === 'text' || kind === 'media'))
    .flatMap((step) => {
      const pieces = step.pieces ?? [step.value];
      const left = pieces.filter((piece) => !take(step, piece)).map(asText);
      if (left.length === pieces.length) return [];
      return [left.length === 0 ? drop(step) : set(step, { value: left.join(''), pieces: left })];
    });
}

/** adk-js saves the text as an event of its own, ahead of the parts that the model sent before it. */
function restoreOrder({ asRecorded }: View, { pairs, js, index }: TurnView): Edit[] {
  const recorded = asRecorded.js.turns[index];
  if (!recorded || closingEventsOf(recorded).length === 0) return [];
  const saved = pairs.filter(({ py }) => !py.outside && py.role === 'model');
  const edits: Edit[] = [];
  let { steps } = js;
  for (const text of saved.filter(({ py }) => py.kind === 'text')) {
    const others = saved.filter((pair) => pair.py.event === text.py.event && pair.js.event === text.js.lastEvent + 1);
    const passed = others.findLast(({ py }) => py.position.step < text.py.position.step);
    if (!passed) continue;
    steps = steps.flatMap((step) => (step === text.js ? [] : step === passed.js ? [step, text.js] : [step]));
    edits.push(set(text.js, { event: passed.js.event, lastEvent: passed.js.event }));
  }
  return edits.length > 0 ? [...edits, set(js, { steps })] : [];
}
