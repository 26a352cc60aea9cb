import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/no-history-after-a-result',
    js: inRequests('[agent_2]', '[agent_9]'),
    at: '/turns/0/requests/1/history/call/tool_3',
  },
];
