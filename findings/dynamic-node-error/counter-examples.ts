import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/worker-fails',
    js: inSession('It melts.', 'It burns.'),
    expect: { outcome: 'failed' },
    at: '/turns/0/bake/error',
  },
];
