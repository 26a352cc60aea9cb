import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-resuming',
    js: replacing('"a":["(file)"]', '"a":["nothing"]'),
    at: '/turns/0/director/result/rehearse#24/turns/1/ran/a/0',
  },
];
