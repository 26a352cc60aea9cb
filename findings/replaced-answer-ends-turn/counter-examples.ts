import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/answer-replaced-by-plugin',
    py: inSession('After 0 runs.', 'Wrong'),
    at: '/turns/1/agent_1/text',
  },
];
