import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/one-of-two-answered',
    js: replacing('"ask_size":40', '"ask_size":41'),
    at: '/turns/2/gather/output/ask_size',
  },
];
