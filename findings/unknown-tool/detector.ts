import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { eventWith, requestBehind, turnsWith } from '../../harness/known/evidence.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { errorInResult } from '../../harness/trace/framework.ts';
import type { Step } from '../../harness/trace/trace.ts';

const UNKNOWN_TO_PY = /^Invoking `[^`]+` failed as no tool with that name/;

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, pairs, js }) =>
      only.js.flatMap((error): Occurrence[] => {
        const name = unknownIn(error);
        const call = pairs.findLast(
          (pair) => pair.js.kind === 'call' && pair.js.name === name && pair.js.event < error.event,
        );
        const result = only.py.find((step) => step.kind === 'result' && step.call === call?.py.call && !step.outside);
        if (!call || !result) return [];
        // A tool that only the port lacks is no unknown tool to adk-python.
        const declared = requestBehind(traces.py, call.py)?.tools;
        const isUnknownToPy = declared
          ? !Object.hasOwn(declared, call.py.name)
          : UNKNOWN_TO_PY.test(errorInResult(result));
        return isUnknownToPy ? [{ affects: 'branch', explains: [result, ...eventWith(js, error)] }] : [];
      }),
    ),
  symptoms: (run, runtime) => (runtime === 'js' ? turnsWith(run, unknownIn, ['results', 'errors', 'requests']) : []),
};

const unknownIn = (step: Step): string | undefined =>
  step.kind === 'error' ? /^Function (\S+) is not found in the toolsDict/.exec(errorTextOf(step))?.[1] : undefined;
