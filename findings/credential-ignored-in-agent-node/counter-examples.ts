import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'auth/key-for-an-agent-node', js: replacing('Answer 90.', 'Answer 91.'), at: '/turns/1/agent_17/text' },
];
