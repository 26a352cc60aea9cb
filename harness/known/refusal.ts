import type { RuleName } from '../core/rules.ts';
import type { Language } from '../core/sides.ts';
import type { Trace } from '../trace/trace.ts';
import type { Cause, Occurrence, Symptom } from './cause.ts';
import { failureWith } from './evidence.ts';

/** A cause that makes one runtime fail a turn, in words that tell it. */
export function refusalBy(runtime: Language, fits: (words: string, run: Trace) => boolean): Cause {
  const other = runtime === 'py' ? 'js' : 'py';
  return {
    occurrences: ({ begun, traces }) =>
      begun.flatMap((turn): Occurrence[] => {
        const [own, others] = ([runtime, other] as const).map((each) =>
          failureWith(turn[each], (words) => fits(words, traces[each])),
        );
        return own?.length && !others?.length ? [{ affects: 'run', explains: own }] : [];
      }),
    symptoms: (run, language) => failedTurns(runtime, (words) => fits(words, run))(run, language),
  };
}

/** The symptom of each turn that a runtime fails in these words. */
export const failedTurns =
  (runtime: Language, words: Parameters<typeof failureWith>[1], rules: RuleName[] = ['outcome']) =>
  ({ turns }: Trace, language: Language): Symptom[] =>
    turns.flatMap((each, turn) =>
      language === runtime && failureWith(each, words).length > 0 ? [{ turn, rules }] : [],
    );

/** How adk-js fails when a response is given to an agent that did not make its call. */
export const NO_SUCH_CALL = /No function call event found for function responses/;

/** Whether adk-js has refused an answer in this run, which tells of a tool that asks from its own body. */
export const hasRefusedAnAnswer = ({ turns }: Trace): boolean =>
  turns.some((turn) => failureWith(turn, /confirmation_not_required/).length > 0);
