import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/blocked-answer-after-return',
    js: inSession('SAFETY', 'RECITATION'),
    at: '/turns/0/agent_1/error/code',
  },
];
