import { inOutline, inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/still-above-threshold',
    js: inRequests('Yacht logged.', 'Yacht sunk.'),
    at: '/turns/2/requests/1/history/text',
  },
  {
    case: 'compaction/still-above-threshold',
    js: inOutline('"eventRetentionSize":2', '"eventRetentionSize":3'),
    at: '/turns/1/user/action/compaction#2',
  },
];
