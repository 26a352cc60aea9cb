import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, loneInEvent, resultOfDecision } from '../../harness/known/evidence.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

const REJECTED = 'This tool call is rejected.';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer): Occurrence[] => {
        const { confirmed } = asObject(answer.js.value);
        const [ours, theirs] = [resultOfDecision(traces.py, answer.py), resultOfDecision(traces.js, answer.js)];
        if (confirmed === undefined || typeof confirmed === 'boolean' || !ours || !theirs) return [];
        const isSplit = errorInResult(theirs) === REJECTED && errorInResult(ours) !== REJECTED;
        return isSplit ? [{ affects: 'branch', explains: [ours, ...loneInEvent(turn.only.py, ours)] }] : [];
      }),
    ),
};
