import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/exit-loop-keeps-output',
    js: replacing('"headline":""', '"headline":"Other"'),
    at: '/turns/0/setter/state/headline#2',
  },
];
