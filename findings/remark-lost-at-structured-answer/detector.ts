import { asText } from '../../harness/core/json.ts';
import { eventWith, savedSteps } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { agreedSteps, drop } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap((turn) => {
      const agreed = agreedSteps(turn);
      const isKept = (remark: Step) =>
        agreed.has(remark) ||
        savedSteps(turn.js).some(
          (step) =>
            !agreed.has(step) && step.author === remark.author && asText(step.value).includes(asText(remark.value)),
        );
      return savedSteps(turn.py)
        .filter(({ kind, name }) => kind === 'call' && name === 'set_model_response')
        .flatMap((call) => eventWith(turn.py, call))
        .filter((step) => step.kind === 'text' && !isKept(step))
        .map(drop);
    }),
};
