import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/parts-one-by-one',
    js: inSession('"api_key":"brass"', '"api_key":"iron"'),
    at: '/turns/0/fitter/result/link_each/api_key',
  },
];
