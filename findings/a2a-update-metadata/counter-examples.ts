import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/executor-parts',
    js: inSession('"adk_thought":true', '"adk_thought":false'),
    at: '/turns/1/run_row/output/streams/0/2/artifact.parts/1/metadata/adk_thought',
  },
];
