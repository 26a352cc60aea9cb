import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/loaded',
    js: replacing('"flour.md"', '"salt.md"'),
    at: '/turns/0/baker/result/load_skill#2/resources',
  },
];
