import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/executor-parts',
    js: inSession('"taskNumber":1', '"taskNumber":2'),
    at: '/turns/0/run_row/output/streams/0/0/taskNumber',
  },
];
