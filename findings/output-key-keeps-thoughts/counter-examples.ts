import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/output-key-with-thought',
    js: replacing('"minutes":"Nobody objected. Carried."', '"minutes":"Nobody objected. "'),
    at: '/turns/0/secretary/state/minutes',
  },
];
