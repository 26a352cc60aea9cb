import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-launched-nodes',
    js: replacing('"a":["nothing"],"b":[1]', '"a":["nothing"],"b":[2]'),
    at: '/turns/0/director/result/rehearse#28/turns/0/ran/b',
  },
];
