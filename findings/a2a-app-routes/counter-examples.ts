import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/app-access',
    js: inSession('"answers":["completed"]', '"answers":["refused"]'),
    at: '/turns/1/run_row/output/answers/0',
  },
];
