import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'templates/missing-key',
    js: replacing('`shop`', '`till`'),
    expect: { outcome: 'failed' },
    at: '/turns/0/printer/error',
  },
];
