import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/agent-node-with-history',
    js: inSession('"done":true', '"done":false'),
    at: '/turns/0/requests/2/history/result/tool_6',
  },
];
