import type { Located } from '../../harness/compare/difference.ts';
import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns
      .filter(({ index }) => streamsAnInteraction(traces.js, index))
      .flatMap(({ pairs, only, js }): Occurrence[] => {
        const doubled = pairs.filter(
          (pair) => pair.js.kind === 'text' && pair.js.value === asText(pair.py.value).repeat(2),
        );
        const calls = savedSteps(js).filter(({ kind }) => kind === 'call');
        const repeated = calls.filter((step) => calls.some((other) => other !== step && other.call === step.call));
        const isRepeated = ({ call }: Step) => repeated.some((step) => step.call === call);
        const otherCall = ({ kind, about }: Located) =>
          kind === 'result pairing' && about.steps?.candidate !== undefined && isRepeated(about.steps.candidate);
        return [
          {
            affects: 'branch',
            explains: [...doubled.map((pair) => pair.js), ...only.js.filter(isRepeated), otherCall],
          },
        ];
      }),
};

const streamsAnInteraction = (run: Trace, turn: number): boolean =>
  requestsIn(run, turn).some(({ streaming, config }) => streaming && config.interactionsApi);
