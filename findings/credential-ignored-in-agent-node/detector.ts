import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer): Occurrence[] => {
        const request = answer.js.name === CREDENTIAL_CALL ? callOf(traces.js, answer.js) : undefined;
        if (!request || request.node === '') return [];
        const waiting = asObject(callOf(traces.py, answer.py)?.value).functionCallId;
        const result = turn.only.py.find(
          ({ kind, call, outside }) => kind === 'result' && call === waiting && !outside,
        );
        return result ? [{ affects: 'branch', explains: [result], after: answer, altersInput: true }] : [];
      }),
    ),
};
