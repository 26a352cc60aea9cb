import { holds, savedEventsOf } from '../../harness/known/events.ts';
import { isInnerOutputKey, isOutputKey, requestsIn, saidIn } from '../../harness/known/evidence.ts';
import { agreedSteps, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { Step, StepKind } from '../../harness/trace/trace.ts';

const textOf = (event: Step[], ...kinds: StepKind[]): string =>
  event.flatMap(({ kind, value }) => (kinds.includes(kind) ? [value] : [])).join('');

export const recogniser: Recogniser = {
  edits: (view) =>
    view.turns.flatMap((turn) => {
      const { js } = turn;
      const agreed = agreedSteps(turn);
      const saved = savedEventsOf(js)
        .filter((event) => holds(event, 'thought'))
        .flatMap((event) =>
          event
            .filter((step) => step.kind === 'state' && !agreed.has(step) && isOutputKey(view, step))
            .filter(({ value }) => value === textOf(event, 'thought', 'text'))
            .map((write) => set(write, { value: textOf(event, 'text') })),
        );
      const inTools = turn.pairs
        .filter(({ js: write }) => write.kind === 'state' && !agreed.has(write) && isInnerOutputKey(view, write.name))
        .flatMap(({ js: write }) => {
          const request = requestsIn(view.traces.js, turn.index).find(
            (each) => saidIn(each, 'thought') !== '' && saidIn(each, 'thought', 'text') === write.value,
          );
          return request ? [set(write, { value: saidIn(request, 'text') })] : [];
        });
      return [...saved, ...inTools];
    }),
};
