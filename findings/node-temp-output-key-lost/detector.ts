import type { Located } from '../../harness/compare/difference.ts';
import { sameJson } from '../../harness/core/json.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, index }) =>
      pairs.flatMap(({ py: output }): Occurrence[] => {
        const { outline } = view.traces.py;
        const key = output.kind === 'output' ? memberOf(outline, output.author)?.outputKey : undefined;
        if (!key?.startsWith('temp:') || !bothMembers(view, output.author, ({ outputKey }) => outputKey === key))
          return [];
        const readsIt = ({ turn, reference, about: { steps } }: Located) => {
          const step = steps?.reference;
          if (turn !== index || !step || step.event <= output.event || !sameJson(reference, output.value)) return false;
          const code =
            step.kind === 'result'
              ? toolOf(outline, step.name, step.author)
              : memberOf(outline, nodeNames(step.node).at(-1));
          return steps.candidate !== undefined && code?.literals.includes(key) === true;
        };
        return [{ affects: 'value', explains: [readsIt] }];
      }),
    ),
};
