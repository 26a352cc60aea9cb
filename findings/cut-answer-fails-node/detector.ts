import { asObject, asText } from '../../harness/core/json.ts';
import { isNodeToolBranch } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, failureWith, requestsIn, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import { errorInResult } from '../../harness/trace/framework.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

const CUT_OFF = ['MAX_TOKENS', 'SAFETY', 'RECITATION'];

const refusalOf = (turn: Turn, code: string) =>
  failureWith(turn, (text) => /Node '[^']*' failed: /.test(text) && text.includes(code));

export const cause: Cause = {
  occurrences: (view) => [...inSessions(view), ...withoutSession(view), ...inNodeTools(view), ...asResults(view)],
};

const inSessions = ({ begun, steps }: View): Occurrence[] =>
  begun.flatMap(({ py, js }) =>
    savedSteps(py).flatMap((error): Occurrence[] => {
      const code = error.kind === 'error' ? asText(asObject(error.value).code) : '';
      const wentOn = py.outcome === 'completed' || holds(stepsAfter(py, error), 'output');
      const failure = code && wentOn ? refusalOf(js, code) : [];
      // Under `adk run` adk-js saves nothing of that turn.
      return failure.length > 0
        ? [{ affects: 'run', explains: failure, after: steps.find((pair) => pair.py === error) }]
        : [];
    }),
  );

/** Where adk-python went on, and then failed and saved nothing, the reason in adk-js's words is all there is. */
const withoutSession = ({ begun, traces }: View): Occurrence[] =>
  begun
    .filter(
      ({ py, index }) =>
        !traces.py.hasSession &&
        (py.outcome === 'completed' || requestsIn(traces.py, index).length > requestsIn(traces.js, index).length),
    )
    .map(({ js }) => ({
      affects: 'run',
      explains: failureWith(js, new RegExp(`Node '[^']*' failed: (${CUT_OFF.join('|')})\\b`)),
    }));

/** Inside a node tool that failure shows only in that adk-js goes no further. */
const inNodeTools = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, py, js }) =>
    pairs
      .filter(
        ({ js: error }) =>
          error.kind === 'error' &&
          isNodeToolBranch(error.branch) &&
          CUT_OFF.includes(asText(asObject(error.value).code)),
      )
      .filter((error) => {
        const goesOn = (turn: Turn, last: Step) =>
          stepsAfter(turn, last).some(({ branch, event }) => branch === last.branch && event > last.event);
        return !holds(eventWith(js, error.js), 'output') && goesOn(py, error.py) && !goesOn(js, error.js);
      })
      .map((after): Occurrence => ({ affects: 'run', explains: [], after, altersInput: true })),
  );

/** After a reply without content, adk-python's caller gets no result at all, and adk-js's gets that failure. */
const asResults = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only }) =>
    only.js
      .filter((result) =>
        pairs.some(
          ({ js: error }) =>
            error.kind === 'error' &&
            error.branch.includes(`${result.name}@${result.call}`) &&
            CUT_OFF.some(
              (code) =>
                code === asObject(error.value).code &&
                errorInResult(result).startsWith(`Node '${error.author}' failed: ${code}`),
            ),
        ),
      )
      .map((result): Occurrence => ({ affects: 'branch', explains: [result] })),
  );
