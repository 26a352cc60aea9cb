import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/app-access',
    js: inSession('"ownMemory":true', '"ownMemory":false'),
    at: '/turns/1/run_row/output/runs/0/ownMemory',
  },
];
