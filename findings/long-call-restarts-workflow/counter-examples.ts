import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/long-call-restarts-workflow',
    js: replacing('"samples":1', '"samples":0'),
    at: '/turns/0/take_sample/state/samples',
  },
];
