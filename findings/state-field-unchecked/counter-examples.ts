import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/parts-one-by-one',
    js: inSession('"misfits":"StateSchemaError"', '"misfits":"written"'),
    at: '/turns/0/fitter/result/write_each/misfits',
  },
];
