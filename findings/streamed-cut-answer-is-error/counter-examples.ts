import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/cut-answer-with-text',
    js: inSession('MAX_TOKENS', 'Wrong'),
    at: '/turns/0/agent_1/field/finishReason',
  },
];
