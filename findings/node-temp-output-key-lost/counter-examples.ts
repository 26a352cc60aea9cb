import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/temp-output-key',
    js: inOutline('"outputKey":"', '"outputKey":"other_'),
    at: '/turns/0/node_3/output/read',
  },
];
