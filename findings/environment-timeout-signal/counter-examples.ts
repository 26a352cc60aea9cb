import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'code/local-workspace',
    js: replacing('"code":-9', '"code":0'),
    at: '/turns/3/surveyor/result/use_workspace/outcomes/1/code',
  },
];
