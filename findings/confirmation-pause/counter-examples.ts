import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approve',
    py: replacing('please approve or reject."', 'ask again."'),
    at: '/turns/0/bank/result/close_account',
  },
];
