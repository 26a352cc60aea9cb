import { sameJson } from '../../harness/core/json.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isPendingInArtifact = (step: Step): boolean =>
  isSentOver(step, 'a2a') && step.author === 'artifact' && step.details?.waits === true;

export const recogniser: Recogniser = {
  edits: ({ traces, turns }) =>
    turns
      .filter(({ py }) => traces.py.a2aExecutor === 'new' && !py.steps.some(isPendingInArtifact))
      .flatMap(({ js: { steps } }) =>
        steps
          .filter(isPendingInArtifact)
          .filter(({ name, value }) =>
            steps.some((each) => each.author !== 'artifact' && each.name === name && sameJson(each.value, value)),
          )
          .map(drop),
      ),
};
