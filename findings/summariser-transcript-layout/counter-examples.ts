import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/own-prompt',
    js: inRequests('Shorten this', 'Lengthen this'),
    at: '/turns/1/requests/0/history/text',
  },
  {
    case: 'compaction/own-prompt',
    js: inRequests('user]\\nA barge', 'user]\\nA punt'),
    at: '/turns/1/requests/0/history/text',
  },
];
