import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-fails',
    js: replacing('"errorMessage":"The depot', '"errorMessage":"The van'),
    at: '/turns/0/courier/error/code',
  },
];
