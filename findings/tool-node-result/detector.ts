import { sameJson } from '../../harness/core/json.ts';
import { callOf, loneInEvent } from '../../harness/known/evidence.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs
        .filter(({ js }) => js.kind === 'output' && !js.outside)
        .flatMap(({ js: output }) =>
          loneInEvent(only.js, output).filter(
            (step) => step.kind === 'result' && sameJson(step.value, output.value) && !callOf(traces.js, step),
          ),
        )
        .map(drop),
    ),
};
