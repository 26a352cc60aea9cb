import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-without-input-history',
    js: inOutline('"kind":"workflow"', '"kind":"sequence"'),
    at: '/turns/0/requests/1/history/text',
  },
];
