import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ js, only, pairs }): Occurrence[] => {
      const ofOthers = traces.js.turns
        .flatMap(({ steps }) => steps)
        .filter(({ kind, author }) => kind === 'thought' && author !== js.agent);
      const shown = only.js.filter(
        ({ kind, role, value }) =>
          kind === 'thought' && role === 'user' && ofOthers.some((each) => each.value === value),
      );
      // Texts that a thought stands between are not read as one.
      const split = pairs.flatMap(({ py: whole, js: first }) => {
        const rest = only.js.filter(
          ({ kind, speaker }) => kind === 'text' && speaker !== undefined && speaker === first.speaker,
        );
        const joined = rest.filter(({ value }) => asText(whole.value).includes(asText(value)));
        return whole.kind === 'text' &&
          joined.length > 0 &&
          [first, ...joined].map(({ value }) => value).join('') === whole.value
          ? [first, ...joined]
          : [];
      });
      return shown.length > 0 ? [{ affects: 'value', explains: [...shown, ...split] }] : [];
    }),
};
