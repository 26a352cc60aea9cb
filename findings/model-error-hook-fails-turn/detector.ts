import { asText, type Json, sameJson, valueAt } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { hasHook, literalsIn } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, failureWith, turnsWith } from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import { BROKEN_BY_ERROR_HOOK } from '../../harness/known/plugins.ts';
import type { PyJs, View } from '../../harness/known/view.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    bothDeclare(view, hasErrorHook)
      ? view.turns.flatMap(({ js, pairs }): Occurrence[] => {
          const failure = failureWith(js, BROKEN_BY_ERROR_HOOK);
          const answer = pairs.filter((pair) => isHooksAnswer(view, pair)).map((pair) => pair.js);
          return failure.length > 0 && answer.length > 0 ? [{ affects: 'run', explains: [...answer, ...failure] }] : [];
        })
      : [],
  symptoms: (run, runtime) =>
    runtime === 'js' && run.outline && hasErrorHook(run.outline)
      ? turnsWith(
          run,
          (step, turn) =>
            (step.author === '' || textInResponse(step) !== undefined) &&
            failureWith(turn, BROKEN_BY_ERROR_HOOK).length > 0,
          ['outcome', 'errors'],
        )
      : [],
};

const hasErrorHook = ({ plugins }: Outline): boolean => plugins.some(({ hooks }) => hooks.includes('onModelError'));

/** An agent node takes the whole response for its output. */
const textInResponse = ({ value }: Step): Json | undefined =>
  valueAt(tryParseJson(asText(value)) ?? value, ['content', 'parts', '0', 'text']);

function isHooksAnswer(view: View, { py, js }: PyJs<Step>): boolean {
  const answer = js.author === '' ? js.value : textInResponse(js);
  // As the agent's reply, it also passes through the after-model callbacks.
  const isRewritten =
    answer !== undefined &&
    py.kind === 'text' &&
    bothDeclare(
      view,
      (outline) =>
        hasHook(outline, py.author, 'afterModel') &&
        [answer, py.value].every((text) => isMadeOf(asText(text), literalsIn(outline))),
    );
  return sameJson(py.value, answer) || isRewritten === true;
}
