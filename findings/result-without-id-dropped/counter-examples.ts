import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/history-for-the-model',
    js: spoilingRow('results_without_ids/histories/0/2'),
    at: '/turns/0/director/result/rehearse#12/results_without_ids/histories/0/2',
  },
];
