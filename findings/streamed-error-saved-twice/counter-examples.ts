import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/cut-before-any-content',
    js: inSession('MAX_TOKENS', 'SAFETY'),
    at: '/turns/0/agent_5/error/code',
  },
];
