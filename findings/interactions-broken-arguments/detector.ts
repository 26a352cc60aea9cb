import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, index }): Occurrence[] => {
      if (!requestsIn(traces.js, index).some(({ config, streaming }) => config.interactionsApi && streaming)) return [];
      const error = only.py.find(
        ({ kind, name, value }) => kind === 'error' && /JSON_PARSE_ERROR/.test(name + JSON.stringify(value)),
      );
      const call = only.js.find(({ kind, value }) => kind === 'call' && sameJson(value, {}));
      return error && call ? [{ affects: 'branch', explains: [error, call] }] : [];
    }),
};
