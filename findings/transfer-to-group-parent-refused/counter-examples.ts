import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/to-a-sequence-above',
    py: replacing('transfer to agent sequence_1', 'transfer to agent agent_4'),
    at: '/turns/0/outcome',
  },
];
