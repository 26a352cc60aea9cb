import { type Cause, within } from '../../harness/known/cause.ts';

const ONLY_PY = ['seed', 'thinkingConfig'];
const ONLY_JS = ['topK', 'presencePenalty', 'frequencyPenalty'];

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests
      .filter(({ py, js }) => py.config.interactionsApi && js.config.interactionsApi)
      .flatMap(({ py, js }) =>
        [...ONLY_PY.filter((key) => !(key in js.config)), ...ONLY_JS.filter((key) => !(key in py.config))].map(
          (key) => ({ affects: 'value', explains: [within(py, `/config/${key}`)] }),
        ),
      ),
};
