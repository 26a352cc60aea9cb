import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/replaced-message-in-workflow',
    py: inSession('After 0 runs.', 'Wrong'),
    at: '/turns/0/node_2/output/got',
  },
];
