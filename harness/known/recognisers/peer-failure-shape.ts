import { asObject, sameJson } from '../../core/json.ts';
import { drop, type Recogniser, set } from '../recogniser.ts';

export const peerFailureShape: Recogniser = {
  id: 'peer-failure-shape',
  edits: ({ turns }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs.flatMap(({ py, js }) => {
        const { code, message } = asObject(py.value);
        if (py.kind !== 'error' || code !== 'A2A_TASK_FAILED' || !sameJson(js.value, { message })) return [];
        const texts = only.py.filter(
          ({ kind, event, value }) => kind === 'text' && event === py.event && value === message,
        );
        return [set(js, { value: py.value }), ...texts.map(drop)];
      }),
    ),
};
