import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/two-in-two-turns',
    js: inRequests('"closed":"7"', '"closed":"9"'),
    at: '/turns/2/requests/0/history/result/close_account',
  },
];
