import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer) => {
        const text = asObject(answer.js.value).result;
        const schema = asObject(asObject(callOf(traces.js, answer.js)?.value).responseSchema);
        if (typeof text !== 'string' || !(schema.anyOf || schema.oneOf || Array.isArray(schema.type))) return [];
        return turn.pairs
          .filter(({ py, js }) => {
            const [ours, theirs] = [JSON.stringify(py.value), JSON.stringify(js.value)];
            return ours !== theirs && ours === theirs.replaceAll(JSON.stringify(text), () => text);
          })
          .map(({ py, js }): Occurrence => ({ affects: 'branch', explains: [py, js] }));
      }),
    ),
};
