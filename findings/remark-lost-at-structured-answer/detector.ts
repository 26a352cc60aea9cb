import { asText } from '../../harness/core/json.ts';
import { eventWith, savedSteps } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py, js }) =>
      savedSteps(py)
        .filter(({ kind, name }) => kind === 'call' && name === 'set_model_response')
        .flatMap((call) => eventWith(py, call))
        .filter(
          ({ kind, value }) =>
            kind === 'text' && !savedSteps(js).some((step) => asText(step.value).includes(asText(value))),
        )
        .map(drop),
    ),
};
