import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approvals-on-two-branches',
    js: inSession('Answer 32.', 'Wrong'),
    at: '/turns/1/parallel_1.agent_2/agent_2/text',
  },
];
