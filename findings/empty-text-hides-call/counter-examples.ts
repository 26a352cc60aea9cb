import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/empty-text-before-call',
    js: replacing('No function call event found', 'No table found'),
    at: '/turns/0/outcome',
  },
];
