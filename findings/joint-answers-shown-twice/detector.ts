import { sameJson } from '../../harness/core/json.ts';
import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, resultOfDecision } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, requests }) =>
    turns.flatMap((turn): Occurrence[] => {
      // The results of tools that one message approves are saved in one event too.
      const answers = answersIn(turn).map(({ js }) => resultOfDecision(traces.js, js) ?? js);
      const replies = answers
        .flatMap((answer) => callOf(traces.js, answer) ?? [])
        .map(({ position, event }) => `${position.turn} ${event}`);
      if (unique(replies).length < 2) return [];
      const repeated = requests
        .filter(({ js }) => js.turn >= turn.index)
        .flatMap(({ only, pairs, js: { history } }) =>
          // One that adk-js has moved along is no longer where adk-python shows it.
          [
            ...only.js,
            // A second copy may have paired up with another result of its tool.
            ...pairs
              .map((pair) => pair.js)
              .filter((item) =>
                history.some((each) => each !== item && each.name === item.name && sameJson(each.value, item.value)),
              ),
            ...only.py.filter((item) =>
              history.some(({ name, value }) => name === item.name && sameJson(value, item.value)),
            ),
          ].filter((item) => item.kind === 'result' && quotesAny(item, answers)),
        );
      return [{ affects: 'value', explains: repeated }];
    }),
};
