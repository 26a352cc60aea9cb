import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, asText } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { answersIn, callOf, liesIn, resultAfter, resultOfDecision, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

/** The result of the tool that has asked for this credential, in the turn that gives it. */
const resultOfSignIn = (run: Trace, answer: Step): Step | undefined =>
  resultAfter(run, answer, asText(asObject(callOf(run, answer)?.value).functionCallId));

function isLost(run: Trace, answer: Step): boolean {
  const { outline } = run;
  const isIgnored =
    answer.name === CREDENTIAL_CALL
      ? answer.author === 'user' && !resultOfSignIn(run, answer)
      : isIgnoredDecision(run, answer);
  const asker = isIgnored ? callOf(run, answer)?.author : undefined;
  if (!asker || !outline) return false;
  return memberOf(outline, outline.root)?.kind === 'llm' && liesIn(outline, asker, 'parallel');
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(answersIn).flatMap((after): Occurrence[] => {
      const result =
        isLost(traces.py, after.py) && (resultOfDecision(traces.js, after.js) ?? resultOfSignIn(traces.js, after.js));
      return result ? [{ affects: 'branch', explains: [result], after, altersInput: true, spansBranches: true }] : [];
    }),
  symptoms: (run, runtime) => (runtime === 'py' ? turnsWith(run, (step) => isLost(run, step), AFTER_A_DECISION) : []),
};
