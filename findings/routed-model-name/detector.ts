import { type Cause, within } from '../../harness/known/cause.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

const namesRouter = ({ model }: RequestTrace): boolean => model.startsWith('RoutedLlm[');

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests
      // The router's name lists its models. One that lacks adk-python's could not have chosen it.
      .filter(({ py, js }) => namesRouter(js) && js.model.includes(`(${py.model})`))
      .map(({ py }) => ({ affects: 'value', explains: [within(py, '/model')] })),
  symptoms: ({ requests }, runtime) =>
    runtime === 'js' ? requests.filter(namesRouter).map(({ turn }) => ({ turn, rules: ['requests'] })) : [],
};
