import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/model-responses',
    js: spoilingRow('counts_after_a_call/events/2'),
    at: '/turns/0/director/result/rehearse#10/counts_after_a_call/events/2',
  },
];
