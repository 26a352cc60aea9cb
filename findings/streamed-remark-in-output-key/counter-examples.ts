import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/thought-before-call-with-output-key',
    js: inSession('Let me think.', 'Wrong'),
    at: '/turns/0/agent_1/state/memo#2',
  },
];
