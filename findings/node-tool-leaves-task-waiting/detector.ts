import type { Located } from '../../harness/compare/difference.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ js, pairs }): Occurrence[] => {
      const isNodeCall = (step: Step) =>
        isSentOver(step, 'a2a') && step.kind === 'call' && toolOf(traces.js.outline, step.name)?.kind === 'node';
      const isMark = ({ path, about, candidate }: Located) =>
        path.endsWith('/@waits') &&
        candidate === true &&
        js.steps.some((step) => step === about.steps?.candidate && isNodeCall(step));
      const waitsFor = js.steps.filter(({ author, kind }) => author === 'last-status' && kind === 'call');
      const state = pairs.filter(
        (pair) => pair.js.kind === 'task-state' && pair.js.value === 'input-required' && pair.py.value === 'completed',
      );
      const ending = waitsFor.length > 0 && waitsFor.every(isNodeCall) ? state.map((pair) => pair.js) : [];
      return [
        { affects: 'value', explains: [isMark, ...waitsFor.filter(isNodeCall)] },
        { affects: 'branch', explains: ending, altersInput: true },
      ];
    }),
};
