import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-with-after-agent',
    js: inOutline('"afterAgent"', '"beforeModel"'),
    at: '/turns/0/agent_2/state/agent_2_after_agent',
  },
];
