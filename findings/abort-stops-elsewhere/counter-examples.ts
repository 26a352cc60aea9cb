import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/aborted-runs',
    js: spoilingRow('at_start/afterAbort'),
    at: '/turns/0/director/result/rehearse/at_start/afterAbort',
  },
];
