import { asObject, type Json, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf } from '../../harness/known/evidence.ts';

/** The value with each map of just these answers replaced. */
function withAnswers(value: Json, answers: Json[], instead: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withAnswers(item, answers, instead));
  const sorted = (items: (Json | undefined)[]) => items.map((item) => JSON.stringify(item)).sort();
  if (sameJson(sorted(Object.values(value)), sorted(answers))) return instead;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withAnswers(item ?? null, answers, instead)]),
  );
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) => {
      const given = answersIn(turn).map(({ py }) => ({
        node: callOf(traces.py, py)?.node,
        answer: asObject(py.value).result ?? py.value,
      }));
      return [...new Set(given.map(({ node }) => node))].flatMap((asker) => {
        const answers = given.filter(({ node }) => node === asker).map(({ answer }) => answer);
        if (!asker || answers.length < 2) return [];
        return turn.pairs
          .filter(({ py, js }) => !sameJson(py.value, js.value))
          .filter(({ py, js }) =>
            [...answers, answers].some((kept) => sameJson(withAnswers(py.value, answers, kept), js.value)),
          )
          .map(({ py, js }): Occurrence => ({ affects: 'branch', explains: [py, js] }));
      });
    }),
};
