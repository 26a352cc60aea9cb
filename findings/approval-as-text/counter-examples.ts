import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approval-as-text',
    js: replacing('This tool call is rejected.', 'No such account.'),
    at: '/turns/1/bank/result/close_account/closed',
  },
];
