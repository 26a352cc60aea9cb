import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-transfers',
    js: inOutline('"mode":"task"', '"mode":"chat"'),
    at: '/turns/0/agent_4/text/@node',
  },
];
