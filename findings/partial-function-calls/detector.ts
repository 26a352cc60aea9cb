import { canonical } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { answerOf, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const identityOf = ({ name, value }: Pick<Step, 'name' | 'value'>): string => canonical([name, value]);

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ py, only, index }) => {
      // A failure or an escalation may stop a branch between the partial call and the whole one.
      const cutOff = requestsIn(traces.py, index).flatMap((request) =>
        request.isAnswerSaved ? [] : answerOf(request),
      );
      const saved = groupBy(
        [...savedSteps(py), ...cutOff].filter(({ kind }) => kind === 'call'),
        identityOf,
      );
      // An interaction also announces each call before its arguments arrive.
      const isInteraction = requestsIn(traces.py, index).some(({ config }) => config.interactionsApi);
      const announced = groupBy(isInteraction ? [...saved.values()].flat() : [], ({ name }) =>
        identityOf({ name, value: {} }),
      );
      // Each saved call accounts for one partial one.
      return only.py
        .filter(
          (step) =>
            step.kind === 'call' &&
            isSentOver(step, 'server') &&
            (saved.get(identityOf(step))?.pop() ?? announced.get(identityOf(step))?.pop()),
        )
        .map(drop);
    }),
};
