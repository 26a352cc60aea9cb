import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'confirmations/bound-to-their-call',
    js: spoilingRow('already_run/log/0'),
    at: '/turns/0/director/result/rehearse#6/already_run/log/0',
  },
];
