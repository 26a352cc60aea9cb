import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/output-against-schema',
    py: replacing('validation error for', 'fault in'),
    at: '/turns/0/logger/error',
  },
];
