import type { Json } from '../../harness/core/json.ts';
import { asList, asObject, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { below } from '../../harness/known/cause.ts';
import { loneInEvent } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

const SILENT_FAILURE = { code: 'A2A_TASK_FAILED', message: 'Remote agent task failed' };

const isRequest = ({ kind }: Step): boolean => kind === 'peer-request';
const partsOf = ({ value }: Step): Json[] => asList(asObject(value).parts);

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ js, only, index }): Occurrence[] => {
      const error = only.py.find(({ kind, value }) => kind === 'error' && sameJson(value, SILENT_FAILURE));
      const failed = js.steps.findLast(isRequest);
      if (!error || !failed) return [];
      const states = loneInEvent(only.py, error).filter(({ kind }) => kind === 'task-state');
      // With no event of the peer's after it, adk-js takes the failed request for unsent.
      const repeated = (turns[index + 1]?.pairs ?? [])
        .filter((next) => isRequest(next.py) && sameJson(partsOf(next.js), [...partsOf(failed), ...partsOf(next.py)]))
        .map((next) => below(next.py, 'parts'));
      return [{ affects: 'branch', explains: [error, ...states, ...repeated] }];
    }),
};
