import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/card-skills',
    js: inSession('"capabilities.streaming":true', '"capabilities.streaming":false'),
    at: '/turns/0/run_row/output/capabilities.streaming',
  },
];
