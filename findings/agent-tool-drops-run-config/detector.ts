import { LANGUAGES } from '../../harness/core/sides.ts';
import { callsLeftOpen } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, requestsIn } from '../../harness/known/evidence.ts';
import { agentToolsAround } from '../../harness/known/tools-around.ts';
import { CALL_LIMIT } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, index }): Occurrence[] => {
      const limit = Number(CALL_LIMIT.exec(py.loggedCause ?? py.detail ?? '')?.[1]);
      const isStopped = callsLeftOpen(traces.py, index).some(({ tool }) => {
        const [ours = 0, theirs = 0] = LANGUAGES.map(
          (side) =>
            requestsIn(traces[side], index).filter(
              ({ agent }) => agentToolsAround(traces.py.outline, agent)[0] === tool,
            ).length,
        );
        return ours >= limit && theirs > ours;
      });
      return isStopped ? [{ affects: 'run', explains: failureWith(py, CALL_LIMIT) }] : [];
    }),
};
