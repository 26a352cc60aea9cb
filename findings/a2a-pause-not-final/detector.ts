import { asObject, asText } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py: turn, pairs }) => {
      const paused = new Set(
        turn.steps
          .filter(({ kind, value }) => kind === 'task-state' && asText(value).endsWith('-required'))
          .map(({ branch }) => branch),
      );
      return pairs
        .filter(
          ({ py, js }) =>
            py.kind === 'task-update' &&
            paused.has(py.branch) &&
            asObject(py.value).last === false &&
            asObject(js.value).last === true,
        )
        .map(({ py }) => set(py, { value: { ...asObject(py.value), last: true } }));
    }),
};
