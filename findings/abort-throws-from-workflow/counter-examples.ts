import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-retries-and-aborts',
    js: replacing('"failure":"refused"', '"failure":"Jam"'),
    at: '/turns/0/director/result/rehearse#15/turns/0/failure',
  },
];
