import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/read-sessions',
    js: replacing('"totalItems":1', '"totalItems":2'),
    at: '/turns/2/(route)/response/body',
  },
];
