import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/tool-calls',
    js: inRequests('user]\\nA barge at dawn', 'user]\\n'),
    at: '/turns/0/requests/2/history/text',
  },
];
