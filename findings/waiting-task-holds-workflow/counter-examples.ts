import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-beside-branch',
    py: inOutline('"mode":"task"', '"mode":"chat"'),
    at: '/turns/0/sweep@1/sweep/output',
  },
];
