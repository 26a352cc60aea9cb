import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'memory/punctuation-and-digits',
    py: replacing('berth?', 'berth'),
    js: replacing('berth?', 'berth'),
    at: '/turns/1/diarist/result/recall/found/0',
  },
];
