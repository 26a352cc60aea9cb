import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isAskedToEscalate = ({ kind, details }: Step): boolean =>
  kind === 'peer-request' && asObject(details?.replyMetadata).adk_escalate === true;

export const cause: Cause = {
  occurrences: ({ turns, asRecorded }) =>
    turns
      .filter(({ py, js }) => py.steps.some(isAskedToEscalate) && js.steps.some(isAskedToEscalate))
      .flatMap(({ index, only }) => {
        const saved = asRecorded.py.turns[index]?.steps ?? [];
        const remote = saved.filter(({ kind }) => kind === 'task-state').map(({ author }) => author);
        return only.js
          .filter(({ kind, name, author }) => kind === 'signal' && name === 'escalate' && remote.includes(author))
          .map((signal): Occurrence => ({ affects: 'branch', explains: [signal] }));
      }),
};
