import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/list-result',
    js: replacing('"results":[', '"results":[1,'),
    at: '/turns/0/pantry/result/list_items/result/0',
  },
];
