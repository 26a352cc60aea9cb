import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/parts-one-by-one',
    js: inSession('"two":["knead bake"]', '"two":["knead"]'),
    at: '/turns/0/fitter/result/declare_each/two/0',
  },
];
