import { toolOf } from '../../harness/core/outline.ts';
import { RULE_NAMES } from '../../harness/core/rules.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, failureWith, resultOfDecision } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSED = /Tool confirmation rejected for function call/;

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap(({ py }): Occurrence[] => {
        const result = resultOfDecision(traces.py, py);
        const refusal = failureWith(turn.js, REFUSED);
        const isDeclared = toolOf(traces.py.outline, result?.name ?? '', result?.author)?.gated;
        return result && !isDeclared && refusal.length > 0 ? [{ affects: 'run', explains: [...refusal, result] }] : [];
      }),
    ),
  symptoms: failedTurns('js', REFUSED, [...RULE_NAMES]),
};
