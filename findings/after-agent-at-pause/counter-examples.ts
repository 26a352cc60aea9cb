import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/after-agent-at-pause',
    js: inSession('"skipSummarization":true', '"skipSummarization":false'),
    at: '/turns/0/parallel_1.agent_2/agent_2/state/agent_2_after_agent',
  },
];
