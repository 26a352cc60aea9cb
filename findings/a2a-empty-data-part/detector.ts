import { sameJson } from '../../harness/core/json.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isSentOver } from '../../harness/trace/steps.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns
      .filter(({ pairs }) => pairs.some(({ py }) => py.kind === 'field' && py.name === 'thoughtSignatures'))
      .flatMap(({ only }) => only.js)
      .filter((step) => isSentOver(step, 'a2a') && step.name === 'data' && sameJson(step.value, {}))
      .map(drop),
};
