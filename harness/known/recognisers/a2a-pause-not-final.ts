import { asObject, asText } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const a2aPauseNotFinal: Recogniser = {
  id: 'a2a-pause-not-final',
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
