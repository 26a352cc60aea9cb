import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/fan-out-inside-a-branch',
    js: replacing('"branch":"kitchen@1"', '"branch":"garden@1"'),
    at: '/turns/0/kitchen@1.wash@1/wash/state/wash/@branch',
  },
];
