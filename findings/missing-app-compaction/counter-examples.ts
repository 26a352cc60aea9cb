import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/tools-across-turns',
    py: changing((run) => run.modelCalls.at(-1).request.contents.shift()),
    at: '/turns/2/requests/0/history/text',
  },
];
