import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/agent-node-transfers-to-sequence',
    py: replacing('Output already set', 'Something else'),
    at: '/turns/0/agent_5/error',
  },
];
