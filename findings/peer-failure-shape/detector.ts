import { asObject, sameJson } from '../../harness/core/json.ts';
import { drop, partsThatHold, type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs.flatMap(({ py, js }) => {
        const { code, message } = asObject(py.value);
        const theirs = asObject(js.value);
        if (
          py.kind !== 'error' ||
          code !== 'A2A_TASK_FAILED' ||
          !sameJson({ ...theirs, code: theirs.code ?? code }, py.value)
        )
          return [];
        const texts = only.py.filter(
          ({ kind, event, value }) => kind === 'text' && event === py.event && value === message,
        );
        return [set(js, { value: py.value }), ...texts.map(drop)];
      }),
    ),
  fixedParts: ({ steps }) =>
    partsThatHold({
      'the error code': steps.some(({ js }) => js.kind === 'error' && asObject(js.value).code === 'A2A_TASK_FAILED'),
      'the text': steps.some(
        ({ js }) =>
          js.kind === 'text' && steps.some(({ py }) => py.kind === 'error' && asObject(py.value).message === js.value),
      ),
    }),
};
