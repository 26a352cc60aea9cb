import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/batch-writes-one-object',
    js: replacing(/"birds":\{[^}]*\}/g, '"birds":{"owl":9}'),
    at: '/turns/0/tally/state/birds/owl',
  },
];
