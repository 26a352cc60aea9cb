import { endingEarly } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'confirmations/in-sub-agent', js: endingEarly(2), at: '/turns/1/keeper/result/open_box' },
];
