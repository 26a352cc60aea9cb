import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/ends-on-a-question',
    js: replacing('"output":"tea"', '"output":"ale"'),
    at: '/turns/1/workflow_1/text',
  },
];
