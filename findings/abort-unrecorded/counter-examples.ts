import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/aborted-runs',
    js: spoilingRow('at_start/lastSaved'),
    at: '/turns/0/director/result/rehearse/at_start/lastSaved',
  },
];
