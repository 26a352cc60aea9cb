import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/executor-parts',
    js: inSession('by sorter', 'by porter'),
    at: '/turns/4/run_row/output/streams/0/2/artifact.name',
  },
];
