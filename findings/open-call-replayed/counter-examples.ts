import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'confirmations/bound-to-their-call',
    js: spoilingRow('answer_to_an_ordinary_call/log/0'),
    at: '/turns/0/director/result/rehearse#8/answer_to_an_ordinary_call/log/0',
  },
];
