import type { Cause, Occurrence } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ js, only }): Occurrence[] => {
      const ofOthers = traces.js.turns
        .flatMap(({ steps }) => steps)
        .filter(({ kind, author }) => kind === 'thought' && author !== js.agent);
      const shown = only.js.filter(
        ({ kind, role, value }) =>
          kind === 'thought' && role === 'user' && ofOthers.some((each) => each.value === value),
      );
      return shown.length > 0 ? [{ affects: 'value', explains: shown }] : [];
    }),
};
