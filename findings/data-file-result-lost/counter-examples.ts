import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'code/data-file', js: inSession('result:\\ndata_1_2', 'result:\\ndata_9_9'), at: '/turns/0/surveyor/text#2' },
];
