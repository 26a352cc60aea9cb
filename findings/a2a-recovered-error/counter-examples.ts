import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/node-error-then-later-node',
    js: replacing('"state":"failed"', '"state":"canceled"'),
    at: '/turns/0/(a2a)/task/task-state',
  },
];
