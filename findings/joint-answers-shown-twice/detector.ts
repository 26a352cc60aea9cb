import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, requests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const answers = answersIn(turn).map(({ js }) => js);
      const replies = answers
        .flatMap((answer) => callOf(traces.js, answer) ?? [])
        .map(({ position, event }) => `${position.turn} ${event}`);
      if (unique(replies).length < 2) return [];
      const repeated = requests
        .filter(({ js }) => js.turn >= turn.index)
        .flatMap(({ only }) => only.js.filter((item) => item.kind === 'result' && quotesAny(item, answers)));
      return [{ affects: 'value', explains: repeated }];
    }),
};
