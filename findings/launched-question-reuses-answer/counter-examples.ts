import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/launched-question-twice',
    py: inOutline('"kind":"function"', '"kind":"workflow"'),
    at: '/turns/1/sign/output#2',
  },
];
