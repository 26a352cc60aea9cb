import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { escapedKeysOf, sharedTemplate, withoutHabit } from '../../harness/known/templates.ts';

export const recogniser: Recogniser = { edits: (view) => withoutHabit(view, 'fillsEscaped') };

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js }): Occurrence[] => {
      if (py.outcome !== 'completed') return [];
      const failure = failureWith(js, (text) =>
        Object.keys(view.traces.js.outline?.members ?? {})
          .flatMap((agent) => escapedKeysOf(sharedTemplate(view, agent) ?? ''))
          .some((key) => text.includes(`Context variable not found: \`${key}\``)),
      );
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
};
