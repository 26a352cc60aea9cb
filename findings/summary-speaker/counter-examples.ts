import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/above-threshold',
    js: inRequests('Summary]:\\nA barge', 'Summary]:\\nA punt'),
    at: '/turns/1/requests/1/history/text',
  },
];
