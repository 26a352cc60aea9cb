import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/node-raises',
    js: replacing('"errorMessage":"Nothing', '"errorMessage":"Little'),
    at: '/turns/0/survey/error/code',
  },
];
