import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-asks-back',
    js: inOutline('"mode":"task"', '"mode":"chat"'),
    at: '/turns/0/agent_2/state/memo',
  },
];
