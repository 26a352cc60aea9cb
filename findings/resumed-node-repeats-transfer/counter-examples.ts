import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/resumed-after-a-transfer',
    py: inSession('"transferToAgent":"agent_4"', '"transferToAgent":"agent_2"'),
    at: '/turns/1/agent_4/text',
  },
];
