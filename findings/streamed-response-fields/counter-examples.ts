import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/progressive-replies',
    js: replacing('"partial":false', '"partial":true'),
    at: '/turns/0/relay/result/ask/responses/5/partial',
  },
];
