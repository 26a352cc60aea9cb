import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, savedSteps } from '../../harness/known/evidence.ts';
import type { Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer): Occurrence[] => {
        const request = answer.js.name === CREDENTIAL_CALL ? callOf(traces.js, answer.js) : undefined;
        if (!request || request.node === '') return [];
        const waiting = asObject(callOf(traces.py, answer.py)?.value).functionCallId;
        const ranOn = (side: Turn) =>
          savedSteps(side).find(({ kind, call, author }) => kind === 'result' && call === waiting && author !== 'user');
        const result = ranOn(turn.js) ? undefined : ranOn(turn.py);
        // A long-running tool may give no result on either side.
        const isJob = traces.js.turns
          .flatMap(savedSteps)
          .some(({ call, longRunning, name }) => call === waiting && longRunning && name !== CREDENTIAL_CALL);
        return result || (isJob && !ranOn(turn.js))
          ? [
              {
                affects: 'branch',
                explains: result
                  ? [
                      result,
                      ...turn.only.js.filter(
                        ({ name, author }) => name === 'credentialRequest' && author === request.author,
                      ),
                    ]
                  : [],
                after: answer,
                altersInput: true,
              },
            ]
          : [];
      }),
    ),
};
