import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/routing',
    js: replacing('wren streams', 'lark streams'),
    at: '/turns/0/dispatcher/result/route/said/0',
  },
];
