import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'memory/loaded',
    js: replacing('"content":"My boat is red"', '"content":"My boat"'),
    at: '/turns/1/diarist/result/load_memory/result/memories/0/content',
  },
];
