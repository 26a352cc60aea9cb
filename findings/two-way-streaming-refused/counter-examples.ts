import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/model-responses',
    js: spoilingRow('two_way_streaming/failed'),
    at: '/turns/0/director/result/rehearse#25/two_way_streaming/failed',
  },
];
