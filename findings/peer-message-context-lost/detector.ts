import type { Located } from '../../harness/compare/difference.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isRequest = ({ kind }: Step): boolean => kind === 'peer-request';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded }) =>
    turns.flatMap(({ pairs, index }) => {
      const last = asRecorded.py.turns.slice(0, index).findLast(({ steps }) => steps.some(isRequest));
      if (!last || last.steps.some(({ kind, outside }) => kind === 'task-state' && !outside)) return [];
      return pairs
        .filter(({ py, js }) => isRequest(py) && py.details?.context !== 'none' && js.details?.context === 'none')
        .map(({ py }): Occurrence => {
          const inContext = ({ about, path }: Located) => about.steps?.reference === py && path.endsWith('/@context');
          return { affects: 'value', explains: [inContext] };
        });
    }),
};
