import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approved-tool-transfers',
    js: inSession('"done":true', '"done":false'),
    at: '/turns/1/agent_1/result/tool_2/done',
  },
];
