import type { Located } from '../compare/difference.ts';
import { CONFIRMATION_CALL } from '../core/framework-calls.ts';
import { asText, valueAt } from '../core/json.ts';
import { toolOf } from '../core/outline.ts';
import type { RuleName } from '../core/rules.ts';
import type { Step, Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { answersIn, callOf, resultOfDecision } from './evidence.ts';
import type { PyJs, View } from './view.ts';

/** The rules that a guarded tool breaks by not running. */
export const AFTER_A_DECISION: RuleName[] = ['results', 'state', 'artifacts', 'requests'];

/** Whether a step is an approval or a rejection after which the guarded call got no result. */
export const isIgnoredDecision = (run: Trace, step: Step): boolean =>
  step.author === 'user' && step.name === CONFIRMATION_CALL && !resultOfDecision(run, step);

/** The user's decisions on which adk-python acts and adk-js does not, among those that `fits` picks. */
export function ignoredDecisions({ turns, traces }: View, fits: (answer: PyJs<Step>) => boolean): Occurrence[] {
  return turns.flatMap(answersIn).flatMap((answer): Occurrence[] => {
    // An approved tool that raises leaves an error in place of its result.
    const [first] = turns[answer.py.position.turn]?.only.py.filter(({ outside }) => !outside) ?? [];
    const result = resultOfDecision(traces.py, answer.py) ?? (first?.kind === 'error' ? first : undefined);
    return result && isIgnoredDecision(traces.js, answer.js) && fits(answer)
      ? [
          {
            affects: 'branch',
            explains: [result, ...(result === first ? [isSavedBy(traces.py, answer.py)] : [])],
            after: answer,
            altersInput: callOf(traces.js, answer.js)?.node !== '',
          },
        ]
      : [];
  });
}

/** No event shows what the guarded tool had saved before it raised. */
function isSavedBy(run: Trace, answer: Step): (difference: Located) => boolean {
  const guarded = asText(valueAt(callOf(run, answer)?.value, ['originalFunctionCall', 'name']));
  return ({ kind, subject, candidate }) =>
    kind === 'stored artifact' &&
    candidate === undefined &&
    toolOf(run.outline, guarded)?.literals.includes(subject) === true;
}
