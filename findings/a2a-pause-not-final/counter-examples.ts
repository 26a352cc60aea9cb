import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/input-then-text',
    js: replacing('"final":false', '"final":true'),
    at: '/turns/0/(a2a)/task/task-update/final/earlier',
  },
];
