import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { answerOf, eventWith, isOutputKey, requestsIn, saidIn } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.map(({ only, pairs, py, index }): Occurrence => {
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
      const unmatched = [...only.js, ...pairs.filter((pair) => pair.py.value !== pair.js.value).map(({ js }) => js)];
      const stored = pairs.filter(({ js }) => isStored(js)).map((pair) => pair.py);
      // A callback's writes are saved once with the words, and once more with the calls.
      const beside = stored.flatMap((write) => eventWith(py, write).filter(isStateWrite));
      return { affects: 'value', explains: [...unmatched.filter(isStored), arrangementOf([...stored, ...beside])] };
    }),
};
