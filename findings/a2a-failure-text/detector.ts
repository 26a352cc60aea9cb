import { asText } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ steps, begun }) =>
    steps
      .filter(({ py, js }) => py.author === 'last-status' && js.author === 'last-status')
      .filter(
        ({ py, js }) =>
          py.value === 'Agent execution failed. (error_id: ‹error›)' &&
          asText(js.value).startsWith('Agent run failed: '),
      )
      .flatMap(({ py, js }) => [
        set(js, { value: py.value }),
        // Detectors tell a failure by its words.
        ...begun
          .filter(({ index }) => index === js.position.turn)
          .map((turn) => set(turn.js, { loggedCause: turn.js.loggedCause ?? asText(js.value) })),
      ]),
};
