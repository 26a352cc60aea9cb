import { inTurns } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/after-node-tool',
    js: inTurns('"input-required"', '"failed"'),
    at: '/turns/0/(a2a)/task/task-state',
  },
];
