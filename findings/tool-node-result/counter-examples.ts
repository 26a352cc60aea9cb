import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/message-as-tool-arguments',
    js: replacing('"response":{"square_metres":12', '"response":{"square_metres":7'),
    at: '/turns/0/area/result/area',
  },
];
