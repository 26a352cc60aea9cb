import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-resuming',
    js: replacing('"main":[{"output":1}]', '"main":[{"output":2}]'),
    at: '/turns/0/director/result/rehearse#24/turns/1/told',
  },
];
