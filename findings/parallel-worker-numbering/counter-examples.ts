import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/mapped-over-list',
    js: replacing('"branch":"wash@1"', '"branch":"wash@0"'),
    at: '/turns/0/wash@2/wash/output/@branch',
  },
];
