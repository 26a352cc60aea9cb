import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/delete-artifact',
    js: replacing('"status":204', '"status":202'),
    at: '/turns/1/(route)/response/status',
  },
];
