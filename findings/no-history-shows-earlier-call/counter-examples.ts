import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/no-history-after-a-result',
    js: inRequests('called tool `tool_3`', 'called tool `other`'),
    at: '/turns/0/requests/1/history/call/other',
  },
];
