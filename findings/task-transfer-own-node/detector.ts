import type { Located } from '../../harness/compare/difference.ts';
import { isPair } from '../../harness/compare/sequence.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { bothMembers, isWithin } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences(view) {
    const isBelowTask = ({ kind, about: { steps } }: Located) => {
      if (kind !== 'node' || !steps || !isPair(steps)) return false;
      const [ours, theirs] = [nodeNames(steps.reference.node), nodeNames(steps.candidate.node)];
      const task = theirs.at(-1) ?? '';
      return (
        sameJson(ours.slice(0, theirs.length), theirs) &&
        ours.slice(theirs.length).every((name) => isWithin(view.traces.py.outline, name, task)) &&
        isWithin(view.traces.py.outline, steps.candidate.author, ours.at(-1) ?? '') &&
        bothMembers(view, task, ({ mode }) => mode === 'task') === true
      );
    };
    return [{ affects: 'value', explains: [isBelowTask] }];
  },
};
