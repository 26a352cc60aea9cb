import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/write-against-schema',
    js: inSession('overweight', 'heavy'),
    expect: { outcome: 'failed' },
    at: '/turns/0/load/error/code',
  },
];
