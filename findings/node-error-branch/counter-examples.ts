import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/failure-stops-siblings',
    js: inSession('stove.light', 'stove.boil'),
    expect: { outcome: 'failed' },
    at: '/turns/0/light/error',
  },
];
