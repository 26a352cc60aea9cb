import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/overwrite-and-rewind',
    js: replacing('missing feature: rewind', 'HTTP 500: No such invocation'),
    at: '/turns/2/outcome',
  },
];
