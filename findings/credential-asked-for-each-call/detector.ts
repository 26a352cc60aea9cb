import type { Located } from '../../harness/compare/difference.ts';
import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { below } from '../../harness/known/cause.ts';
import { eventWith, isSkip } from '../../harness/known/evidence.ts';
import type { PyJs } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const keyOf = ({ value }: Step): Json | undefined => {
  const config = asObject(asObject(value).authConfig ?? asObject(value).auth_config);
  return config.credentialKey ?? config.credential_key;
};

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only, pairs, index }) =>
      only.js.flatMap((extra): Occurrence[] => {
        const isTwin = ({ js }: PyJs<Step>) =>
          js.name === CREDENTIAL_CALL &&
          js.event === extra.event &&
          js.outside === extra.outside &&
          keyOf(js) === keyOf(extra);
        if (
          extra.kind !== 'call' ||
          extra.name !== CREDENTIAL_CALL ||
          keyOf(extra) === undefined ||
          !pairs.some(isTwin)
        )
          return [];
        // The requests differ only in the call that they are for, so either may have been paired with adk-python's.
        const callIn = ({ value }: Step) => asObject(value).functionCallId;
        const mispaired = pairs.filter((pair) => isTwin(pair) && callIn(pair.py) === callIn(extra)).map(({ js }) => js);
        const waiting = callIn(mispaired[0] ?? extra);
        const reruns = turns
          .slice(index + 1)
          .flatMap((turn) => turn.only.py)
          .filter(({ kind, call, outside }) => kind === 'result' && call === waiting && !outside);
        // The request that is left over takes the answer to a later one.
        const belated = turns
          .slice(index + 1)
          .flatMap((turn) => turn.pairs)
          .filter(({ py, js }) => js.kind === 'result' && js.call === waiting && py.call !== waiting)
          .map(({ js }) => js);
        const isAnswerToIt = ({ kind, about: { steps } }: Located) =>
          kind === 'result pairing' && steps?.candidate?.author === 'user' && steps.candidate.call === extra.call;
        return [
          { affects: 'branch', explains: belated },
          {
            affects: 'value',
            explains: [extra, isAnswerToIt, ...mispaired.map((step) => below(step, 'functionCallId'))],
          },
          {
            affects: 'branch',
            explains: reruns.flatMap((result) =>
              turns
                .flatMap(({ py }) => (py.steps.includes(result) ? eventWith(py, result) : []))
                .filter(
                  (step) =>
                    step === result ||
                    isStateWrite(step) ||
                    (isSkip(step) && turns.some(({ only }) => only.py.includes(step))),
                ),
            ),
          },
        ];
      }),
    ),
};
