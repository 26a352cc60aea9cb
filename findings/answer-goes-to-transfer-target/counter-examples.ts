import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/job-answered-after-a-transfer',
    py: inSession('"transferToAgent":"agent_3"', '"transferToAgent":"agent_1"'),
    at: '/turns/2/agent_3/text',
  },
];
