import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/signed-parallel-calls',
    js: inRequests('b25l', 'c2l4'),
    at: '/turns/0/requests/1/history/call/count_item/@signature',
  },
];
