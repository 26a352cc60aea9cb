import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'code/local-workspace',
    js: replacing('"refused":"not initialized"', '"refused":"failed"'),
    at: '/turns/2/surveyor/result/use_workspace/outcomes/0',
  },
];
