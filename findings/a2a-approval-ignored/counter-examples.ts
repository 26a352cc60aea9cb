import { endingEarly } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'confirmations/approve', js: endingEarly(2), at: '/turns/1/bank/result/close_account' },
];
