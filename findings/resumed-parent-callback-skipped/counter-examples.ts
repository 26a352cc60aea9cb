import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'runner/resumed-under-a-callback',
    js: inOutline('"beforeAgent"', '"afterAgent"'),
    at: '/turns/1/sequence_1/state/sequence_1_before_agent',
  },
];
