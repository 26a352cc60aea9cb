import type { Json } from '../../harness/core/json.ts';
import { sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, isSkip, loneInEvent } from '../../harness/known/evidence.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Fact } from '../../harness/trace/trace.ts';

const EMPTY: Json[] = [{}, { result: '' }, { result: 0 }, { result: false }, { results: [] }];

export const cause: Cause = {
  occurrences: (view) => [...inSessions(view), ...inRequests(view)],
};

const isEmpty = ({ value }: Fact): boolean => EMPTY.some((empty) => sameJson(empty, value));

const inSessions = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap(({ only }) =>
    only.js
      .filter(
        (step) =>
          step.kind === 'result' && !step.outside && step.author !== 'user' && callOf(traces.js, step)?.longRunning,
      )
      .filter(isEmpty)
      .map(
        (result): Occurrence => ({
          affects: 'branch',
          explains: [result, ...loneInEvent(only.js, result).filter((step) => isStateWrite(step) || isSkip(step))],
        }),
      ),
  );

/** Inside an agent tool, and where a side saved no session, it shows in the request that only adk-js then makes. */
const inRequests = ({ onlyRequests, traces, turns }: View): Occurrence[] =>
  onlyRequests.js
    .filter(({ agent }) => turns.length === 0 || agentToolAround(traces.js, agent))
    .filter(({ agent, history }) =>
      history
        .slice(-1)
        .some(
          (item) => item.kind === 'result' && isEmpty(item) && toolOf(traces.js.outline, item.name, agent)?.longRunning,
        ),
    )
    .map((request) => ({ affects: 'run', explains: [request] }));
