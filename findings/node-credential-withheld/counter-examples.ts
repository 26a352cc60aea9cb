import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-key-withheld',
    py: replacing('The auth response is malformed', 'The locker is stuck'),
    at: '/turns/1/unlock/error',
  },
];
