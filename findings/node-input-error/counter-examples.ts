import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/input-against-schema',
    js: inSession('\\"kilos\\"\\n', '\\"pounds\\"\\n'),
    expect: { outcome: 'failed' },
    at: '/turns/0/load/error',
  },
];
