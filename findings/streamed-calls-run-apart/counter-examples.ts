import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/calls-in-two-chunks',
    js: replacing('"response":{', '$&"spoilt":true,'),
    at: '/turns/0/pantry/result/count_item/count',
  },
];
