import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/agent-with-tool-in-node-tool',
    py: inRequests('"done":true', '"done":false'),
    at: '/turns/0/requests/3/history/result/tool_4',
  },
];
