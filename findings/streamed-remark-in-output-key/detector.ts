import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { answerOf, isOutputKey, requestsIn, saidIn } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.map(({ only, pairs, index }): Occurrence => {
      const calling = requestsIn(view.traces.js, index).filter(
        (request) => request.streaming && answerOf(request).some(({ kind }) => kind === 'call'),
      );
      const isLead = ({ author, value }: Step) =>
        value !== '' &&
        calling.some(
          (request) =>
            request.agent === author &&
            [saidIn(request, 'thought'), saidIn(request, 'text'), saidIn(request, 'thought', 'text')].includes(
              asText(value),
            ),
        );
      const isStored = (write: Step) => write.kind === 'state' && isLead(write) && isOutputKey(view, write);
      const unmatched = [...only.js, ...pairs.filter(({ py, js }) => py.value !== js.value).map(({ js }) => js)];
      return {
        affects: 'value',
        explains: [
          ...unmatched.filter(isStored),
          arrangementOf(pairs.filter(({ js }) => isStored(js)).map(({ py }) => py)),
        ],
      };
    }),
};
