import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'memory/best-first',
    py: replacing('"query":"red boat"', '"query":"boat"'),
    js: replacing('"query":"red boat"', '"query":"boat"'),
    at: '/turns/1/diarist/result/recall/found/0',
  },
];
