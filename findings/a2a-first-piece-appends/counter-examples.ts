import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/executor-parts',
    js: inSession('"lastChunk":true', '"lastChunk":false'),
    at: '/turns/3/run_row/output/streams/0/2/lastChunk',
  },
];
