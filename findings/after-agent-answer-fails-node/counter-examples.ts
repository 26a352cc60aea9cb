import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/answer-after-a-node',
    py: replacing('Output already set', 'The desk is shut'),
    at: '/turns/0/agent_7/error',
  },
];
