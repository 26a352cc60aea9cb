import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/building-blocks',
    js: replacing('"crashes":0', '"crashes":1'),
    at: '/turns/0/shipwright/result/attempt#58/request_for_a_sequence/made/crashes',
  },
];
