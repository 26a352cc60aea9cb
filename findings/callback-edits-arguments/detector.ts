import { changesBetween } from '../../harness/compare/changes.ts';
import { canonical, fromPointer, type Json, sameJson } from '../../harness/core/json.ts';
import { escapeRegExp } from '../../harness/core/lists.ts';
import { hasHook, memberOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { answerOf, bothDeclare, requestBehind } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop, set } from '../../harness/known/recogniser.ts';
import type { PyJs, View } from '../../harness/known/view.ts';
import { ONLY_SAVED, ONLY_SENT } from '../../harness/trace/streams/delivery.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    editedCalls(view)
      .filter((call) => isEditedOnBoth(view, call))
      .flatMap((call) => [set(call.js, { value: call.py.value }), ...deliveriesOf(view, call).map(drop)]),
};

/** Where nothing shows that adk-python's tool got the edited values too, the port's callback may be the one that differs. */
export const cause: Cause = {
  occurrences: (view) =>
    editedCalls(view)
      .filter((call) => outcomesOf(view, call).every(({ py, js }) => sameJson(py.value, js.value)))
      .map((call) => ({ affects: 'value', explains: [call.py, ...deliveriesOf(view, call)] })),
};

/** The calls that adk-python saved as the model sent them, and adk-js did not. */
function editedCalls(view: View): PyJs<Step>[] {
  return view.steps.filter(({ py, js }) => {
    if (py.kind !== 'call' || py.outside || py.name !== js.name || sameJson(py.value, js.value)) return false;
    const request = requestBehind(view.traces.js, js);
    const wasSent =
      request && answerOf(request).some(({ name, value }) => name === py.name && sameJson(value, py.value));
    return wasSent && bothDeclare(view, (outline) => hasHook(outline, js.author, 'beforeTool'));
  });
}

/** A client that is streamed to gets the call before the callback edits it, and so otherwise than it is saved. */
function deliveriesOf({ turns }: View, { py, js }: PyJs<Step>): Step[] {
  const delivered = (name: string, value: Json) =>
    turns[js.position.turn]?.only.js.find(
      (step) => step.name === name && sameJson(step.value, { author: js.author, kind: 'call', name: js.name, value }),
    ) ?? [];
  return [delivered(ONLY_SENT, py.value), delivered(ONLY_SAVED, js.value)].flat();
}

/** The call's result, and whatever else its event holds. */
function outcomesOf({ steps }: View, call: PyJs<Step>): PyJs<Step>[] {
  const result = steps.find(({ py }) => py.kind === 'result' && py.call === call.py.call && !py.outside)?.py;
  return steps.filter(
    ({ py }) => !py.outside && py.position.turn === result?.position.turn && py.event === result.event,
  );
}

function isEditedOnBoth(view: View, call: PyJs<Step>): boolean {
  const outcomes = outcomesOf(view, call).map(({ py }) => canonical(py.value));
  const literals = [view.traces.py.outline?.plugins ?? [], memberOf(view.traces.py.outline, call.py.author) ?? []]
    .flat()
    .flatMap((code) => code.literals);
  return changesBetween(call.py.value, call.js.value).every(({ pointer, candidate }) => {
    const edited = typeof candidate === 'string' ? JSON.stringify(candidate).slice(1, -1) : canonical(candidate);
    const standsAlone = new RegExp(`(?<![\\w.])${escapeRegExp(edited)}(?!\\w)`);
    // A callback that takes an argument away leaves no value to look for, only its name.
    return candidate === undefined
      ? literals.includes(fromPointer(pointer)[0] ?? '')
      : outcomes.some((text) => standsAlone.test(text));
  });
}
