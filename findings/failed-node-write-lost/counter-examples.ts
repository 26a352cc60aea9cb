import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/write-before-failure',
    js: replacing('It jammed', 'Something else'),
    at: '/turns/0/node_2/error/code',
    expect: { outcome: 'failed' },
  },
];
