import { sameJson } from '../../harness/core/json.ts';
import { eventWith } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isInStatus = (step: Step): boolean => isSentOver(step, 'a2a') && step.author === 'last-status';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ py, js, pairs }) => {
      const saved = pairs.filter((pair) => pair.py.kind === 'call' && !pair.py.outside);
      const last = saved.findLast((pair) =>
        py.steps.some((step) => isInStatus(step) && step.call === pair.py.call),
      )?.py;
      if (traces.py.a2aExecutor === 'new' || !last) return [];
      const earlier = saved
        .filter(
          (pair) =>
            pair.js.longRunning &&
            !py.steps.some((step) => isInStatus(step) && step.call === pair.py.call) &&
            pair.py.event < last.event,
        )
        .map((pair) => pair.js.call);
      const ordinary = eventWith(py, last).filter(({ longRunning }) => !longRunning);
      const isOrdinary = (step: Step) =>
        ordinary.some(
          ({ kind, call, value }) => kind === step.kind && call === step.call && sameJson(value, step.value),
        );
      const isListed = (step: Step) =>
        js.steps.some(
          (each) =>
            isInStatus(each) && each.kind === step.kind && each.name === step.name && sameJson(each.value, step.value),
        );
      return [
        ...js.steps.filter((step) => isInStatus(step) && step.kind === 'call' && earlier.includes(step.call)),
        ...py.steps.filter((step) => isInStatus(step) && isOrdinary(step) && !isListed(step)),
      ].map(drop);
    }),
};
