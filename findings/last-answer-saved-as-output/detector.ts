import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { asObject } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { answersIn, sameData } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap((turn) => {
      const answers = answersIn(turn)
        .filter(({ js }) => js.name === INPUT_CALL)
        .flatMap(({ js }) => [js.value, asObject(js.value).result]);
      const outputs = turn.only.js.filter(
        ({ kind, author, value }) =>
          kind === 'output' &&
          memberOf(traces.js.outline, author)?.kind === 'workflow' &&
          answers.some((answer) => sameData(answer, value)),
      );
      return outputs.map(drop);
    }),
};
