import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-results',
    js: inOutline('"mode":"task"', '"mode":"chat"'),
    at: '/turns/0/requests/3/history/text',
  },
];
