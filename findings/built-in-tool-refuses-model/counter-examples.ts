import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/search-by-long-name',
    js: replacing('is not supported for model', 'broke on'),
    at: '/turns/0/outcome',
  },
];
