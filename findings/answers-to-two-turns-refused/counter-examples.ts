import { inTurns } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'confirmations/answers-to-two-turns', py: inTurns('"failed"', '"canceled"'), at: '/turns/2/outcome' },
];
