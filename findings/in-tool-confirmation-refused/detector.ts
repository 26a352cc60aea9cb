import { asText, valueAt } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { RULE_NAMES } from '../../harness/core/rules.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, failureWith, resultOfDecision } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import type { View } from '../../harness/known/view.ts';

const REFUSED = /Tool confirmation rejected for function call/;

export const cause: Cause = {
  occurrences: (view) => [...answered(view), ...typed(view)],
  symptoms: failedTurns('js', REFUSED, [...RULE_NAMES]),
};

const answered = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap((turn) =>
    answersIn(turn).flatMap(({ py }): Occurrence[] => {
      const result = resultOfDecision(traces.py, py);
      const refusal = failureWith(turn.js, REFUSED);
      const request = callOf(traces.py, py);
      const tool = toolOf(
        traces.py.outline,
        asText(valueAt(request?.value, ['originalFunctionCall', 'name'])),
        request?.author,
      );
      // adk-python may have handed over meanwhile, and then does not run the tool either.
      return (result ?? tool) && !tool?.gated && refusal.length > 0
        ? [{ affects: 'run', explains: [...refusal, ...(result ? [result] : [])] }]
        : [];
    }),
  );

/** Under `adk run`, adk-js takes a typed "yes" for that answer. */
const typed = ({ begun, traces }: View): Occurrence[] =>
  traces.js.via === 'run'
    ? begun.map(({ js }) => ({ affects: 'run', explains: failureWith(js, /confirmation_not_required/) }))
    : [];
