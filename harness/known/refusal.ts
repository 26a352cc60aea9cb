import type { Language } from '../core/sides.ts';
import type { Trace } from '../trace/trace.ts';
import type { Cause, Occurrence } from './cause.ts';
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
    symptoms: (run, language) =>
      run.turns.flatMap((each, turn) =>
        language === runtime && failureWith(each, (words) => fits(words, run)).length > 0
          ? [{ turn, rules: ['outcome'] }]
          : [],
      ),
  };
}
