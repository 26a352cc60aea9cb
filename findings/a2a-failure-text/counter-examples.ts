import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/node-raises',
    js: replacing('Agent run failed: ', 'All is well: '),
    at: '/turns/0/(a2a)/last-status/text',
  },
];
