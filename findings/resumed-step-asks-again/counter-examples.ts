import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/empty-answer-after-approval',
    js: inRequests('"done":true', '"done":false'),
    at: '/turns/1/requests/0/history/result/tool_2/done',
  },
];
