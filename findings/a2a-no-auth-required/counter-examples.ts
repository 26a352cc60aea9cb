import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/auth-then-text',
    js: replacing('"input-required"', '"completed"'),
    at: '/turns/0/(a2a)/task/task-state',
  },
];
