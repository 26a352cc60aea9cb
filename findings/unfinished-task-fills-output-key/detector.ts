import type { Cause } from '../../harness/known/cause.ts';
import { bothMembers, eventWith } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.map(({ only, js }) => ({
      affects: 'value',
      explains: only.js.filter(
        (write) =>
          isStateWrite(write) &&
          bothMembers(view, write.author, ({ mode, outputKey }) => mode === 'task' && outputKey === write.name) &&
          eventWith(js, write).some(({ kind, value }) => kind === 'text' && value === write.value),
      ),
    })),
};
