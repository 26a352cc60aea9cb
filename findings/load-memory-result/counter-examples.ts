import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/empty-memory',
    js: replacing('"memories":[]', '"memories":[1]'),
    at: '/turns/0/historian/result/load_memory/result/memories/0',
  },
];
