import { asText, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { bothDeclare, hasHook, isSkip, loneInEvent } from '../../harness/known/evidence.ts';
import { drop, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { PyJs, TurnView, View } from '../../harness/known/view.ts';
import type { Fact, Step } from '../../harness/trace/trace.ts';

const NAMES = ['set_model_response', 'setModelResponse'];

export const recogniser: Recogniser = {
  edits(view) {
    const answers = view.turns.flatMap((turn) =>
      turn.pairs.flatMap((text) => {
        const steps = stepsBehind(view, turn, text);
        const skip = turn.only.js.filter((step) => isSkip(step) && step.event === text.js.event);
        return steps.length === 0 ? [] : [{ ...text, steps: [...steps, ...skip] }];
      }),
    );
    const respelt = (text: string) =>
      answers.reduce((result, { py, js }) => result.replaceAll(asText(js.value), () => asText(py.value)), text);
    // In a history, the answer is joined with whatever its agent says next.
    const quoted = (answers.length > 0 ? view.requests : [])
      .flatMap(({ pairs }) => pairs)
      .filter(({ py, js }) => js.kind === 'text' && py.value !== js.value && py.value === respelt(asText(js.value)));
    return [
      ...answers.flatMap(({ steps }) => steps.map(drop)),
      ...[...answers, ...quoted].map(({ py, js }) => set<Fact>(js, { value: py.value })),
    ];
  },
};

/** What adk-python saved on its way to a structured answer. Tool callbacks run for it there, and never on adk-js. */
function stepsBehind(view: View, { only }: TurnView, { py, js }: PyJs<Step>): Step[] {
  const answer = py.kind === 'text' ? tryParseJson(asText(py.value)) : undefined;
  if (answer === undefined || !sameJson(answer, tryParseJson(asText(js.value)))) return [];
  const steps = only.py.filter(
    ({ name, value, author }) => NAMES.includes(name) && author === py.author && sameJson(value, answer),
  );
  const result = steps.find(({ kind }) => kind === 'result');
  const hasCallbacks = bothDeclare(view, (outline) => hasHook(outline, py.author, 'beforeTool', 'afterTool'));
  const writes = result && hasCallbacks ? loneInEvent(only.py, result).filter(({ kind }) => kind === 'state') : [];
  return [...steps, ...writes];
}
